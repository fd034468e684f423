import { useDocumentVisibility, useThrottledCallback } from '@mantine/hooks';
import { EventSource } from 'eventsource';
import { useEffect, useReducer } from 'react';
import { CONSOLE_HEADERS, type Schemas } from '../api/client.js';
import { queryClient } from '../api/query-client.js';

interface Stream {
  connection: 'opening' | 'open' | 'lost';
  messages: Schemas['Message'][];
  draft?: { draft_id: string; text: string };
}

type Happening =
  | { type: 'open' | 'error' | 'draft.discarded' }
  | { type: 'draft.delta'; data: NonNullable<Stream['draft']> }
  | { type: 'message.created'; data: Schemas['Message'] };

function next(stream: Stream, event: Happening): Stream {
  const { messages, draft } = stream;
  switch (event.type) {
    case 'open':
      return { connection: 'open', messages };
    case 'error':
      return { connection: 'lost', messages };
    case 'draft.discarded':
      return { ...stream, draft: undefined };
    case 'draft.delta': {
      const before = draft?.draft_id === event.data.draft_id ? draft.text : '';
      return { ...stream, draft: { ...event.data, text: before + event.data.text } };
    }
    case 'message.created':
      // A new connection replays the conversation from its start.
      if (messages.some(({ id }) => id === event.data.id)) return stream;
      return { connection: 'open', messages: [...messages, event.data] };
  }
}

/** A conversation's messages, and the reply being written. A hidden tab lets go, as a browser has few connections. */
export function useStream(id: string): Stream {
  const [stream, dispatch] = useReducer(next, { connection: 'opening', messages: [] });
  const isHidden = useDocumentVisibility() === 'hidden';
  const refresh = useThrottledCallback(
    () => void queryClient.invalidateQueries({ queryKey: ['conversation', id] }),
    300,
  );

  useEffect(() => {
    if (isHidden) return undefined;
    const source = new EventSource(`/v1/conversations/${id}/events?drafts=true`, {
      fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...CONSOLE_HEADERS } }),
    });
    for (const type of ['open', 'error', 'draft.discarded'] as const)
      source.addEventListener(type, () => dispatch({ type }));
    for (const type of ['draft.delta', 'message.created']) {
      source.addEventListener(type, ({ data }) =>
        dispatch({ type, data: JSON.parse(data as string) as unknown } as Happening),
      );
    }
    for (const type of ['message.created', 'status.changed', 'approval.updated'])
      source.addEventListener(type, refresh);
    return () => source.close();
  }, [id, isHidden, refresh]);
  return stream;
}
