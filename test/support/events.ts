import { createParser } from 'eventsource-parser';
import type { Chat, Json } from './api.js';
import { eventually } from './eventually.js';

/** Listens to a conversation's server-sent events. */
export async function listen(
  chat: Chat,
  {
    drafts = false,
    successors = false,
    after,
  }: { drafts?: boolean; successors?: boolean; after?: string } = {},
) {
  const closing = new AbortController();
  const response = await fetch(
    `${chat.api.baseUrl()}${chat.path}/events?drafts=${drafts}&successors=${successors}`,
    {
      headers: { authorization: `Bearer ${chat.api.key}`, ...(after && { 'last-event-id': after }) },
      signal: closing.signal,
    },
  );
  const events: { id?: string; name?: string; data: Json }[] = [];
  const parser = createParser({
    onEvent: ({ id, event, data }) => events.push({ id, name: event, data: JSON.parse(data) }),
  });
  const decoder = new TextDecoder();
  void (async () => {
    for await (const bytes of response.body!) parser.feed(decoder.decode(bytes, { stream: true }));
  })().catch(() => undefined);

  return {
    events,
    /** The events of that name, once there are at least `count`. */
    seen: (name: string, count = 1) =>
      eventually(() => {
        const matching = events.filter((event) => event.name === name);
        if (matching.length < count)
          throw new Error(`Waiting for ${count} ${name} in ${JSON.stringify(events)}`);
        return matching;
      }),
    [Symbol.dispose]: () => closing.abort(),
  };
}
