import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, byId, type Filters, type Item } from '../api/client.js';
import { LIVE, useAnswer, usePages } from '../api/queries.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { Bubble } from '../ui/bubble.js';
import { DialogButton } from '../ui/dialog.js';
import { Facts, Values } from '../ui/facts.js';
import { FilterBar, SelectFilter, useFilters } from '../ui/filters.js';
import { count, duration } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Loaded } from '../ui/states.js';
import { Status, statusChoices } from '../ui/status.js';
import { PagedRows, type Columns } from '../ui/table.js';

type Result = Item<'/v1/simulation-runs/{id}/results'>;

export function tally({ passed, failed, errors, total }: Item<'/v1/simulation-runs'>): string {
  return `${passed} of ${total} passed${failed ? `, ${failed} failed` : ''}${errors ? `, ${count(errors, 'error')}` : ''}`;
}

const COLUMNS: Columns<Result> = {
  Simulation: ({ simulation }) => simulation,
  Result: ({ status }) => <Status is={status} />,
  Why: ({ error, failures }) =>
    error ??
    failures.map(({ expected, actual }, index) => (
      <Facts key={index} of={{ Expected: expected, Got: actual }} />
    )),
  Took: ({ duration_ms }) => duration(duration_ms),
};

export function RunResults({ id }: { id: string }): ReactNode {
  const filters = useFilters<Filters<'/v1/simulation-runs/{id}/results'>>('status');
  const run = useAnswer(['simulation-run', id], () => api.GET('/v1/simulation-runs/{id}', byId(id)), LIVE);
  const pages = usePages(
    ['simulation-results', id, filters],
    (page) =>
      api.GET('/v1/simulation-runs/{id}/results', {
        params: { path: { id }, query: { ...filters, ...page } },
      }),
    LIVE,
  );
  return (
    <>
      <Loaded query={run}>
        {(data) => (
          <Group gap="sm" fz="sm">
            <Status is={data.status} />
            <Text role="status" fw={500} flex="1 1 10rem">
              {tally(data)}
            </Text>
            {data.status === 'running' && (
              <ActionButton call={() => api.POST('/v1/simulation-runs/{id}/cancel', byId(id))}>
                Stop
              </ActionButton>
            )}
            <To page="/playground?tab=results">All runs</To>
          </Group>
        )}
      </Loaded>
      <FilterBar>
        <SelectFilter name="status" label="Result" data={statusChoices(['failed', 'error', 'passed'])} />
      </FilterBar>
      <PagedRows
        pages={pages}
        columns={COLUMNS}
        keyOf={(result) => result.id}
        empty="No results to show. Each appears as its simulation ends."
        actions={(result) => (
          <DialogButton {...MINOR} wide label="Transcript" title={result.simulation}>
            {() => <Lines {...result} />}
          </DialogButton>
        )}
      />
    </>
  );
}

function Lines({ transcript }: Result): ReactNode {
  return (
    <Stack gap="xs">
      {transcript.map((line, index) =>
        line.kind === 'call' ? (
          <Bubble key={index} from="tool" text={line.tool} aside={<Status is={line.status} />}>
            <Values of={line.arguments} />
          </Bubble>
        ) : (
          <Bubble key={index} from={line.kind} text={line.text} />
        ),
      )}
    </Stack>
  );
}
