import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, type Filters } from '../api/client.js';
import { LIVE, usePages } from '../api/queries.js';
import { FilterBar, SelectFilter, useFilters } from '../ui/filters.js';
import { Page } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { KINDS } from './kinds.js';
import { OperationCard } from './operation-card.js';

export function Operations(): ReactNode {
  const filters = useFilters<Filters<'/v1/operations'>>('kind');
  const pages = usePages(
    ['operations', filters],
    (page) => api.GET('/v1/operations', { params: { query: { ...filters, ...page } } }),
    LIVE,
  );
  return (
    <Page title="Operations" about="What needs a person, each with the safe thing to do.">
      <FilterBar>
        <SelectFilter
          name="kind"
          label="Kind"
          data={Object.entries(KINDS).map(([value, { title }]) => ({ value, label: title }))}
        />
      </FilterBar>
      <Paged
        pages={pages}
        empty="All clear. Failed replies, waiting customers and other trouble appear here by themselves."
      >
        {(items) => (
          <Stack gap="sm">
            {items.map((item) => (
              <OperationCard key={item.kind + item.id} item={item} />
            ))}
          </Stack>
        )}
      </Paged>
    </Page>
  );
}
