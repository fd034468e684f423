import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import { useAnswer } from '../api/queries.js';
import { FilterBar, TextFilter, useFilter } from '../ui/filters.js';
import { Panel } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';

export function TrySearch(): ReactNode {
  const [q] = useFilter('q');
  return (
    <>
      <FilterBar>
        <TextFilter name="q" label="Question" placeholder="How long do returns take?" />
      </FilterBar>
      {q ? <Hits q={q} /> : <Empty>Ask as a customer would, to see what an agent would be shown.</Empty>}
    </>
  );
}

function Hits({ q }: { q: string }): ReactNode {
  const query = useAnswer(['search', q], () => api.GET('/v1/knowledge/search', { params: { query: { q } } }));
  return (
    <Loaded query={query}>
      {({ data }) =>
        data.length > 0 ? (
          data.map(({ article, title, passage }, rank) => (
            <Panel key={article} title={`${rank + 1}. ${title}`}>
              <Text size="sm" className="verbatim">
                {passage}
              </Text>
            </Panel>
          ))
        ) : (
          <Empty>No approved article matches. If customers ask this, it deserves one.</Empty>
        )
      }
    </Loaded>
  );
}
