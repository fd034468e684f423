import type { ReactNode } from 'react';
import { api, type Item } from '../api/client.js';
import { LIVE, usePages } from '../api/queries.js';
import { useFilter } from '../ui/filters.js';
import { count } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Status } from '../ui/status.js';
import { PagedRows, type Columns } from '../ui/table.js';
import { Time } from '../ui/time.js';
import { RunResults, tally } from './run-results.js';

const COLUMNS: Columns<Item<'/v1/simulation-runs'>> = {
  Run: ({ id, simulations }) => (
    <To page={`/playground?tab=results&run=${id}`}>{count(simulations.length, 'simulation')}</To>
  ),
  Status: ({ status }) => <Status is={status} />,
  Results: tally,
  Started: ({ created_at }) => <Time at={created_at} />,
};

export function Results(): ReactNode {
  const [id] = useFilter('run');
  return id ? <RunResults id={id} /> : <Runs />;
}

function Runs(): ReactNode {
  const pages = usePages(
    ['simulation-runs'],
    (query) => api.GET('/v1/simulation-runs', { params: { query } }),
    LIVE,
  );
  return (
    <PagedRows
      pages={pages}
      columns={COLUMNS}
      keyOf={({ id }) => id}
      empty="Nothing has run yet. Choose Run on the Simulations tab."
    />
  );
}
