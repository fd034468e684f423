import { Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, type Answer } from '../api/client.js';
import { useAnswer } from '../api/queries.js';
import { BarChart } from '../ui/chart.js';
import { SelectFilter, useFilter } from '../ui/filters.js';
import { count, duration, percent } from '../ui/format.js';
import { Page } from '../ui/page.js';
import { Loaded } from '../ui/states.js';

type Summary = Answer<'/v1/overview'>;

const PERIODS = ['30', '90'].map((value) => ({ value, label: `Last ${value} days` }));
const short = (figure: number): string => figure.toLocaleString(undefined, { notation: 'compact' });

export function Overview(): ReactNode {
  const days = Number(useFilter('days')[0] || 7);
  const query = useAnswer(
    ['overview', days],
    () => api.GET('/v1/overview', { params: { query: { days } } }),
    { staleTime: 60_000 },
  );
  return (
    <Page
      title="Overview"
      about="Conversations that began in the period, without the playground's."
      actions={<SelectFilter name="days" label="Period" unset="Last 7 days" data={PERIODS} />}
    >
      <Loaded query={query}>
        {(summary) => (
          <>
            <Headlines {...summary} />
            <Charts {...summary} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Headlines(summary: Summary): ReactNode {
  const { conversations, resolved, resolved_without_person: alone, input_tokens, output_tokens } = summary;
  const headlines = [
    ['Conversations', conversations.toLocaleString(), `${resolved.toLocaleString()} resolved`],
    [
      'Resolved without a person',
      percent(resolved ? alone / resolved : null),
      `${alone.toLocaleString()} of ${resolved.toLocaleString()} resolved`,
    ],
    [
      'Time to approval',
      duration(summary.median_decision_ms),
      `Median of ${count(summary.approvals_decided, 'decision')}`,
    ],
    ['Tokens', short(input_tokens + output_tokens), `${short(input_tokens)} in, ${short(output_tokens)} out`],
  ];
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }}>
      {headlines.map(([name, figure, note]) => (
        <Paper key={name} component="section" aria-label={name} p="md">
          <Text size="sm" c="dimmed">
            {name}
          </Text>
          <Text fz="1.75rem" fw={600}>
            {figure}
          </Text>
          <Text size="xs" c="dimmed">
            {note}
          </Text>
        </Paper>
      ))}
    </SimpleGrid>
  );
}

function Charts({ days }: Summary): ReactNode {
  const chart = (name: string, valueOf: (day: Summary['days'][number]) => number): ReactNode => {
    const bars = days.map((day) => ({
      label: new Date(day.date).toLocaleDateString(undefined, {
        month: 'short',
        day: 'numeric',
        timeZone: 'UTC',
      }),
      value: valueOf(day),
    }));
    return (
      <Paper p="md">
        <BarChart name={name} bars={bars} show={short} />
      </Paper>
    );
  };
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      {chart('Conversations a day', (day) => day.conversations)}
      {chart('Tokens a day', (day) => day.input_tokens + day.output_tokens)}
    </SimpleGrid>
  );
}
