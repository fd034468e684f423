import { Alert, Button, Center, Loader, Paper, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { explain } from '../api/client.js';

const TONES = { info: 'indigo', good: 'teal', warning: 'yellow', bad: 'red' };

export function Notice({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }): ReactNode {
  return (
    <Alert color={TONES[tone]} p="sm" role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </Alert>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper p="xl">
      <Text c="dimmed" ta="center" maw="34rem" mx="auto">
        {children}
      </Text>
    </Paper>
  );
}

/** A query's data, or why there is none. When a refresh fails, the older data stays, under a warning. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { data, error, refetch } = query;
  return (
    <>
      {error && (
        <Notice tone="bad">
          {explain(error)} {data !== undefined && 'What you see may be out of date. '}
          <Button size="compact-sm" variant="default" onClick={() => void refetch()}>
            Try again
          </Button>
        </Notice>
      )}
      {query.isPending && (
        <Center p="xl" role="status" aria-label="Loading">
          <Loader size="sm" />
        </Center>
      )}
      {data !== undefined && children(data)}
    </>
  );
}
