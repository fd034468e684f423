import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, type Answer } from '../api/client.js';
import { useAnswer } from '../api/queries.js';
import { BarChart } from '../ui/chart.js';
import { FilterBar, SelectFilter, useFilter } from '../ui/filters.js';
import { count, duration, percent } from '../ui/format.js';
import { Panel } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';

type Stats = Answer<'/v1/executions/stats'>;
type ToolStats = Stats['data'][number];

const BUCKET_MS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };
const PERIODS = ['7', '30'].map((value) => ({ value, label: `Last ${value} days` }));

export function Statistics({ tool }: { tool?: string }): ReactNode {
  const days = Number(useFilter('days')[0]) || 1;
  const query = useAnswer(['statistics', tool, days], () =>
    api.GET('/v1/executions/stats', {
      params: { query: { tool, from: new Date(Date.now() - days * BUCKET_MS.day).toISOString() } },
    }),
  );
  return (
    <>
      <FilterBar>
        <SelectFilter name="days" label="Period" unset="Last 24 hours" data={PERIODS} />
      </FilterBar>
      <Loaded query={query}>
        {(stats) =>
          stats.data.length > 0 ? (
            stats.data.map((each) => <ToolCharts key={each.tool} period={stats} figures={each} />)
          ) : (
            <Empty>No calls in this period. Try a longer one.</Empty>
          )
        }
      </Loaded>
    </>
  );
}

/** The server leaves out buckets without calls. Rounding finds a day's place though clocks have changed. */
function withGaps(
  { from, to, bucket }: Stats,
  buckets: ToolStats['buckets'],
): (Partial<ToolStats['buckets'][number]> & { label: string })[] {
  const size = BUCKET_MS[bucket];
  const anchor = Date.parse(buckets[0]?.start ?? from);
  const placeOf = (time: string): number => (Date.parse(time) - anchor) / size;
  const first = Math.floor(placeOf(from));
  const last = Math.max(Math.floor(placeOf(to)), ...buckets.map(({ start }) => Math.round(placeOf(start))));
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    label: new Date(anchor + (first + index + (bucket === 'day' ? 0.5 : 0)) * size).toLocaleString(
      undefined,
      { month: 'short', day: 'numeric', hour: bucket === 'day' ? undefined : 'numeric' },
    ),
    ...buckets.find(({ start }) => Math.round(placeOf(start)) === first + index),
  }));
}

function ToolCharts({ period, figures }: { period: Stats; figures: ToolStats }): ReactNode {
  const { tool, calls, success_rate, p50_ms, p95_ms } = figures;
  const slots = withGaps(period, figures.buckets);
  const outcome =
    success_rate === null
      ? 'none has run'
      : `${percent(success_rate)} of those that ran succeeded · median ${duration(p50_ms)} · 95% within ${duration(p95_ms)}`;
  return (
    <Panel title={tool} about={`${count(calls, 'call')} · ${outcome}`}>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
        <BarChart
          name="Success rate"
          top={1}
          show={percent}
          bars={slots.map((slot) => ({ label: slot.label, value: slot.success_rate ?? null }))}
        />
        <BarChart
          name="Mean latency"
          show={duration}
          bars={slots.map((slot) => ({ label: slot.label, value: slot.mean_ms ?? null }))}
        />
      </SimpleGrid>
    </Panel>
  );
}
