import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Pages } from '../api/queries.js';
import { Empty, Loaded } from './states.js';

interface Props<Row> {
  pages: Pages<Row>;
  /** Says what to do next. Without it, an empty list takes no room. */
  empty?: ReactNode;
  children: (rows: Row[]) => ReactNode;
}

export function Paged<Row>({ pages: { query, previous, next }, empty, children }: Props<Row>): ReactNode {
  // Acting on the last rows of a later page empties that page, not the list.
  const nothing = previous ? 'Nothing is left on this page. Choose “Previous” for the rest.' : empty;
  return (
    <>
      <Loaded query={query}>
        {({ data }) => (data.length > 0 ? children(data) : nothing && <Empty>{nothing}</Empty>)}
      </Loaded>
      {(previous ?? next) && (
        <Group justify="flex-end" gap="xs">
          <Button variant="default" disabled={!previous} onClick={previous}>
            Previous
          </Button>
          <Button variant="default" disabled={!next} onClick={next}>
            Next
          </Button>
        </Group>
      )}
    </>
  );
}
