import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';

const SPEAKERS = {
  customer: { name: 'Customer', bg: 'gray.1', mr: 'auto' },
  assistant: { name: 'Agent', bg: 'indigo.0', ml: 'auto' },
  human: { name: 'Team', bg: 'teal.0', ml: 'auto' },
  tool: { name: 'Tool call', bg: 'gray.0', ml: 'auto' },
  event: { name: 'Event', bg: 'gray.0', mx: 'auto' },
  note: { name: 'Private note', bg: 'yellow.0', mx: 'auto' },
};

interface Props {
  from: keyof typeof SPEAKERS;
  text: string;
  aside?: ReactNode;
  children?: ReactNode;
}

export function Bubble({ from, text, aside, children }: Props): ReactNode {
  const { name, ...look } = SPEAKERS[from];
  return (
    <Box {...look} w="fit-content" maw="88%" px="sm" py={6} bdrs="md">
      <Text size="xs" c="dimmed">
        {name}
        {aside && <> · {aside}</>}
      </Text>
      <Text size="sm" dir="auto" className="verbatim">
        {text}
      </Text>
      {children}
    </Box>
  );
}
