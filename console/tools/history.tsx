import type { ReactNode } from 'react';
import { api, type Filters, type Schemas } from '../api/client.js';
import { toolChoices, useTools } from '../api/configuration.js';
import { usePages } from '../api/queries.js';
import { MINOR } from '../ui/action-button.js';
import { DialogButton } from '../ui/dialog.js';
import { ExportButton } from '../ui/export.js';
import { FilterBar, PeriodFilters, SelectFilter, TextFilter, useFilters } from '../ui/filters.js';
import { duration, inWords } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Notice } from '../ui/states.js';
import { Status, statusChoices } from '../ui/status.js';
import { Aside, PagedRows, type Columns } from '../ui/table.js';
import { Time } from '../ui/time.js';
import { ExecutionDetail } from './execution-detail.js';

type Execution = Schemas['Execution'];

const STATUSES: Execution['status'][] = [
  'succeeded',
  'failed',
  'unknown',
  'pending_approval',
  'queued',
  'running',
  'blocked',
  'denied',
  'expired',
  'withdrawn',
  'stale',
];

const COLUMNS: Columns<Execution> = {
  Tool: ({ tool }) => tool,
  Status: ({ status, error }) => (
    <>
      <Status is={status} />
      {error && <Aside>{inWords(error)}</Aside>}
    </>
  ),
  Customer: ({ customer_email, conversation_id }) => (
    <To page={`/conversations/${conversation_id}`}>{customer_email ?? 'No email'}</To>
  ),
  Took: ({ duration_ms }) => duration(duration_ms),
  When: ({ created_at }) => <Time at={created_at} />,
};

const EXPORTED = [
  'id',
  'created_at',
  'tool',
  'status',
  'decision',
  'error',
  'duration_ms',
  'customer_email',
  'conversation_id',
];

export function History({ tool }: { tool?: string }): ReactNode {
  const filters = {
    tool,
    ...useFilters<Filters<'/v1/executions'>>('tool', 'status', 'customer', 'conversation', 'from', 'to'),
  };
  const pages = usePages(['executions', filters], (page) =>
    api.GET('/v1/executions', { params: { query: { ...filters, ...page } } }),
  );
  const tools = useTools();
  return (
    <>
      <FilterBar>
        <TextFilter name="customer" label="Verified customer" placeholder="Email or ID" />
        {!tool && <SelectFilter name="tool" label="Tool" data={toolChoices(tools.data)} />}
        <SelectFilter name="status" label="Status" data={statusChoices(STATUSES)} />
        <PeriodFilters />
        <ExportButton name="tool-calls" call={pages.call} columns={EXPORTED} />
      </FilterBar>
      {filters.conversation && (
        <Notice tone="info">
          These are one conversation's calls. <To page="/tools?tab=history">Show all</To>
        </Notice>
      )}
      <PagedRows
        pages={pages}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        empty="No calls match. Every call that an agent makes is listed here, except in the playground."
        actions={({ id, tool: name }) => (
          <DialogButton {...MINOR} wide label="Details" title={name}>
            {() => <ExecutionDetail id={id} />}
          </DialogButton>
        )}
      />
    </>
  );
}
