import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { api, type Filters, type Schemas } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { ExportButton } from '../ui/export.js';
import { FilterBar, SelectFilter, TextFilter, useFilters } from '../ui/filters.js';
import { customerName } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Page } from '../ui/page.js';
import { Status, statusChoices } from '../ui/status.js';
import { Aside, PagedRows, type Columns } from '../ui/table.js';
import { Time } from '../ui/time.js';
import { ConversationPage } from './conversation-page.js';

const COLUMNS: Columns<Schemas['Conversation']> = {
  Customer: ({ id, customer }) => (
    <>
      <To page={`/conversations/${id}`}>
        <bdi className="verbatim">{customerName(customer)}</bdi>
      </To>
      {customer.name && <Aside>{customer.email}</Aside>}
    </>
  ),
  Status: ({ status, priority }) => (
    <>
      <Status is={status} /> {priority !== 'normal' && <Status is={priority} />}
    </>
  ),
  Labels: ({ labels }) => labels.join(', '),
  Channel: ({ channel }) => channel,
  Started: ({ created_at }) => <Time at={created_at} />,
};

const EXPORTED = [
  'id',
  'created_at',
  'status',
  'agent',
  'channel',
  'priority',
  'labels',
  'customer.name',
  'customer.email',
  'customer.phone',
];

export function Conversations(): ReactNode {
  return (
    <Routes>
      <Route index element={<ConversationList />} />
      <Route path=":id" element={<ConversationPage />} />
    </Routes>
  );
}

function ConversationList(): ReactNode {
  const filters = useFilters<Filters<'/v1/conversations'>>('q', 'status', 'label', 'channel');
  const pages = usePages(
    ['conversations', filters],
    (page) => api.GET('/v1/conversations', { params: { query: { ...filters, ...page } } }),
    { refetchInterval: 10_000 },
  );
  const empty =
    Object.keys(filters).length > 0
      ? 'Nothing matches. Give the whole email, phone number or ID, or clear a filter.'
      : 'No conversations yet. They appear once a channel or your backend starts one.';
  return (
    <Page
      title="Conversations"
      about="Messages are encrypted, so their text cannot be searched."
      actions={<ExportButton name="conversations" call={pages.call} columns={EXPORTED} />}
    >
      <FilterBar>
        <TextFilter name="q" label="Search" placeholder="Whole email, phone number or ID" flex="3 1 16rem" />
        <SelectFilter name="status" label="Status" data={statusChoices(['active', 'human', 'resolved'])} />
        <TextFilter name="label" label="Label" />
        <TextFilter name="channel" label="Channel" />
      </FilterBar>
      <PagedRows pages={pages} columns={COLUMNS} keyOf={({ id }) => id} empty={empty} />
    </Page>
  );
}
