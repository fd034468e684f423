import { once } from 'node:events';
import { EventSource } from 'eventsource';
import type { ApiClient } from '../api-client.js';

const WAIT_SECONDS = 30;

export interface Message {
  id: string;
  conversation_id: string;
  role: string;
  text: string;
}

/** The customer's side of a conversation. Each reply reaches `onReply` once, whenever it comes. */
export class Conversation implements Disposable {
  private readonly seen = new Set<string>();
  private readonly replies = new EventTarget();
  private events: EventSource;

  constructor(
    private readonly api: ApiClient,
    public id: string,
    private readonly onReply: (message: Message) => void,
  ) {
    this.events = this.listen();
  }

  /** Returns when the turn has ended, or has gone on for long. */
  async say(text: string): Promise<void> {
    const { message, replies } = await this.api.request<{ message: Message; replies: Message[] }>(
      'POST',
      `/v1/conversations/${this.id}/messages?wait=${WAIT_SECONDS}`,
      { text },
    );
    for (const reply of replies) this.receive(reply);
    // Writing to a resolved conversation opens a new one.
    if (message.conversation_id !== this.id) {
      this.id = message.conversation_id;
      this.events.close();
      this.events = this.listen();
    }
  }

  /** Resolves at the next reply, or when it has taken long. */
  async nextReply(): Promise<void> {
    await Promise.race([
      once(this.replies, 'reply'),
      once(AbortSignal.timeout(WAIT_SECONDS * 1000), 'abort'),
    ]);
  }

  [Symbol.dispose](): void {
    this.events.close();
  }

  private listen(): EventSource {
    const events = new EventSource(`${this.api.url}/v1/conversations/${this.id}/events`, {
      fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...this.api.headers } }),
    });
    events.addEventListener('message.created', ({ data }) =>
      this.receive(JSON.parse(data as string) as Message),
    );
    return events;
  }

  private receive(message: Message): void {
    if (message.role === 'customer' || this.seen.has(message.id)) return;
    this.seen.add(message.id);
    this.onReply(message);
    this.replies.dispatchEvent(new Event('reply'));
  }
}
