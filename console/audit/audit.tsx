import type { ReactNode } from 'react';
import { api, type Filters, type Item } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { DialogButton } from '../ui/dialog.js';
import { download, ExportButton } from '../ui/export.js';
import { Raw } from '../ui/facts.js';
import { FilterBar, PeriodFilters, TextFilter, useFilters } from '../ui/filters.js';
import { inWords } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Page } from '../ui/page.js';
import { Aside, PagedRows, type Columns } from '../ui/table.js';
import { exactTime } from '../ui/time.js';
import { VerifyForm } from './verify-form.js';

const only = (filter: string, value: string, text = value): ReactNode => (
  <To page={`/audit?${filter}=${encodeURIComponent(value)}`}>{text}</To>
);

const COLUMNS: Columns<Item<'/v1/audit'>> = {
  When: ({ at }) => exactTime(at),
  Who: ({ actor, actor_name }) => only('actor', actor, actor_name),
  What: ({ action }) => only('action', action, inWords(action)),
  About: ({ subject, details: { tool } }) => (
    <>
      {typeof tool === 'string' && tool}
      <Aside>{only('subject', subject)}</Aside>
    </>
  ),
};

export function Audit(): ReactNode {
  const filters = useFilters<Filters<'/v1/audit'>>('actor', 'action', 'subject', 'from', 'to');
  const pages = usePages(['audit', filters], (page) =>
    api.GET('/v1/audit', {
      params: { query: { ...filters, ...page } },
    }),
  );
  const actions = (
    <>
      <DialogButton label="Verify" title="Verify the trail">
        {() => <VerifyForm />}
      </DialogButton>
      <ExportButton
        name="audit"
        call={pages.call}
        columns={['seq', 'at', 'actor_name', 'action', 'subject', 'details', 'hash']}
      />
      <ActionButton
        call={() => api.GET('/v1/audit/export', { parseAs: 'blob' })}
        onDone={(trail) => download('audit.jsonl', trail)}
      >
        Export whole trail
      </ActionButton>
    </>
  );
  return (
    <Page title="Audit" about="Who did what, in a chain that shows any tampering." actions={actions}>
      <FilterBar>
        <TextFilter name="action" label="Action" placeholder="approval.approved" />
        <TextFilter name="subject" label="About" placeholder="An ID" />
        <TextFilter name="actor" label="Who" placeholder="A key's ID" />
        <PeriodFilters />
      </FilterBar>
      <PagedRows
        pages={pages}
        columns={COLUMNS}
        keyOf={({ seq }) => seq}
        empty="No entry matches. Clear a filter to see more."
        actions={(entry) => (
          <DialogButton {...MINOR} wide label="Details" title={`Entry ${entry.seq}`}>
            {() => <Raw value={entry} />}
          </DialogButton>
        )}
      />
    </Page>
  );
}
