import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client.js';
import { Facts } from '../ui/facts.js';
import { count, duration, inWords } from '../ui/format.js';
import { Status } from '../ui/status.js';

export function RunDetails({ run }: { run: Schemas['Run'] }): ReactNode {
  const { scenario, tools, sources, model_calls, tokens } = run;
  const lines = (each: string[]): ReactNode => each.length > 0 && each.join('\n');
  return (
    <Box component="details" mt={4}>
      <Text component="summary" size="xs" c="dimmed" py={4} style={{ cursor: 'pointer' }}>
        Run details · {tools.length > 0 && `${count(tools.length, 'tool call')} · `}
        {duration(run.duration_ms)}
      </Text>
      <Facts
        of={{
          Scenario: scenario,
          Tools:
            tools.length > 0 &&
            tools.map(({ id, tool, status, decision, error }) => (
              <div key={id}>
                {tool} <Status is={status} /> {inWords(error ?? decision)}
              </div>
            )),
          Articles: lines(sources.map(({ title }) => title)),
          Model: lines(
            model_calls.map(
              ({ model, outcome, latency_ms }) => `${model}: ${outcome}, ${duration(latency_ms)}`,
            ),
          ),
          Tokens: `${tokens.input.toLocaleString()} in (${tokens.cached.toLocaleString()} cached), ${tokens.output.toLocaleString()} out`,
        }}
      />
    </Box>
  );
}
