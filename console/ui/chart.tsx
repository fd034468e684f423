import { Box, Group, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  name: string;
  bars: { label: string; value: number | null }[];
  show: (value: number) => string;
  /** The top of the scale. By default the highest bar. */
  top?: number;
}

/** A list of figures, drawn as bars. A screen reader gets each figure, and a pointer gets it as a tooltip. */
export function BarChart({
  name,
  bars,
  show,
  top = Math.max(1, ...bars.map(({ value }) => value ?? 0)),
}: Props): ReactNode {
  return (
    <Box component="figure" m={0}>
      <Group component="figcaption" justify="space-between" mb={4}>
        <Text size="sm" fw={500}>
          {name}
        </Text>
        <Text size="xs" c="dimmed">
          up to {show(top)}
        </Text>
      </Group>
      <ol className="chart">
        {bars.map(({ label, value }, index) => {
          const reading = `${label}: ${value === null ? 'nothing' : show(value)}`;
          return (
            <li key={index} title={reading}>
              <VisuallyHidden>{reading}</VisuallyHidden>
              {value !== null && (
                <Box w="100%" maw={36} h={`${(value / top) * 100}%`} mih={1} bg="indigo.5" />
              )}
            </li>
          );
        })}
      </ol>
      <Group justify="space-between" c="dimmed" fz="xs" mt={4} aria-hidden>
        <span>{bars[0]?.label}</span>
        <span>{bars.at(-1)?.label}</span>
      </Group>
    </Box>
  );
}
