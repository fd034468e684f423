import { Box, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import { useAll } from '../api/queries.js';
import { Bubble } from '../ui/bubble.js';
import { Loaded, Notice } from '../ui/states.js';
import { Status } from '../ui/status.js';
import { Time } from '../ui/time.js';
import { RunDetails } from './run-details.js';
import { useStream } from './use-stream.js';

const UNDELIVERED = ['failed', 'held', 'unconfirmed'];

export function Transcript({ id }: { id: string }): ReactNode {
  const { connection, messages, draft } = useStream(id);
  const path = { id };
  const runs = useAll(['conversation', id, 'runs'], (query) =>
    api.GET('/v1/conversations/{id}/runs', { params: { path, query } }),
  );
  // Notes are private, so the stream does not announce them.
  const notes = useAll(
    ['conversation', id, 'notes'],
    (query) => api.GET('/v1/conversations/{id}/notes', { params: { path, query } }),
    { refetchInterval: 10_000 },
  );
  // Nor does it say how a delivery went.
  const pushed = useAll(
    ['conversation', id, 'deliveries'],
    (query) => api.GET('/v1/conversations/{id}/messages', { params: { path, query } }),
    { refetchInterval: 5000, enabled: messages.some(({ delivery }) => delivery) },
  );
  const deliveryOf = new Map(pushed.data?.map((message) => [message.id, message.delivery]));
  const runOf = new Map(runs.data?.map((run) => [run.reply.id, run]));

  return (
    <Loaded query={notes}>
      {(written) => {
        const entries = [...messages, ...written.map((note) => ({ ...note, role: 'note' as const }))].sort(
          (a, b) => a.created_at.localeCompare(b.created_at),
        );
        return (
          // Reversed, so that it starts scrolled to the newest message and stays there.
          <Box
            role="log"
            aria-label="Messages"
            tabIndex={0}
            mah="60dvh"
            display="flex"
            style={{ flexDirection: 'column-reverse', overflowY: 'auto' }}
          >
            <Stack gap="xs">
              {entries.map((entry) => {
                const run = runOf.get(entry.id);
                const trouble = UNDELIVERED.find((status) => status === deliveryOf.get(entry.id));
                return (
                  <Bubble
                    key={entry.id}
                    from={entry.role}
                    text={entry.text}
                    aside={
                      <>
                        {'author' in entry && `${entry.author} · `}
                        <Time at={entry.created_at} />
                        {trouble && (
                          <>
                            {' '}
                            · Delivery: <Status is={trouble} />
                          </>
                        )}
                      </>
                    }
                  >
                    {run && <RunDetails run={run} />}
                  </Bubble>
                );
              })}
              {draft && (
                <div aria-live="off">
                  <Bubble from="assistant" text={draft.text} aside="writing…" />
                </div>
              )}
              {connection === 'open' && entries.length === 0 && (
                <Text size="sm" c="dimmed">
                  Nobody has written yet.
                </Text>
              )}
              {connection === 'lost' && (
                <Notice tone="warning">
                  The connection was lost. If it does not come back, reload the page.
                </Notice>
              )}
            </Stack>
          </Box>
        );
      }}
    </Loaded>
  );
}
