import { Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

function Heading({ title, about, actions, order }: Omit<Props, 'children'> & { order: 1 | 2 }): ReactNode {
  return (
    <Group justify="space-between" align="flex-start" gap="sm">
      <Box flex="1 1 14rem" miw={0}>
        <Title order={order} className="verbatim">
          {title}
        </Title>
        {about && (
          <Text c="dimmed" size="sm" component="div" mt={2}>
            {about}
          </Text>
        )}
      </Box>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

export function Page({ children, ...heading }: Props): ReactNode {
  return (
    <Stack>
      <title>{`${heading.title} · Countersign`}</title>
      <Heading {...heading} order={1} />
      {children}
    </Stack>
  );
}

export function Panel({ children, ...heading }: Props): ReactNode {
  return (
    <Paper component="section" aria-label={heading.title} p="md">
      <Stack>
        <Heading {...heading} order={2} />
        {children}
      </Stack>
    </Paper>
  );
}
