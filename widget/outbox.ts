import type { Message } from './events.js';
import type { Memory, Unsent } from './memory.js';
import { backOff, SILENCE_MS, type Session, type Sessions } from './sessions.js';

/** The token has ended, or a proxy gave up on the request. After any other 4xx, trying again is the customer's choice. */
const TRY_AGAIN = new Set([401, 408]);

interface Listener {
  accepted(message: Message): void;
  changed(): void;
}

/** Sends the customer's messages in order, each until the API has accepted or refused it. */
export class Outbox {
  private isSending = false;

  constructor(
    private readonly sessions: Sessions,
    private readonly memory: Memory,
    private readonly listener: Listener,
  ) {}

  get messages(): Unsent[] {
    return this.memory.state.unsent;
  }

  add(text: string): void {
    // randomUUID is missing from pages served over plain HTTP.
    const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
    this.update([...this.messages, { key, text }]);
  }

  retry(key: string): void {
    this.update(this.messages.map((unsent) => (unsent.key === key ? { key, text: unsent.text } : unsent)));
  }

  async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    let failures = 0;
    while (true) {
      const next = this.messages.find(({ refused }) => !refused);
      if (!next) break;
      try {
        await this.sessions.use((session) => this.send(session, next));
        failures = 0;
      } catch {
        await backOff(failures++);
      }
    }
    this.isSending = false;
  }

  private async send(session: Session, unsent: Unsent): Promise<void> {
    unsent.conversationId ??= session.conversationId;
    // The site has moved to another conversation, perhaps another customer's, so sending is the customer's choice.
    if (unsent.conversationId !== session.conversationId) {
      this.refuse(unsent);
      return;
    }
    this.memory.save();

    const response = await session.fetch('messages', {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'idempotency-key': unsent.key },
      body: JSON.stringify({ text: unsent.text }),
      signal: AbortSignal.timeout(SILENCE_MS),
    });
    if (response.status >= 500 || TRY_AGAIN.has(response.status))
      throw new Error(`The API answered ${response.status}`);
    if (!response.ok) {
      console.warn('Countersign refused a message', await response.text());
      this.refuse(unsent);
      return;
    }
    const { message } = (await response.json()) as { message: Message };
    this.listener.accepted(message);
    this.update(this.messages.filter((other) => other !== unsent));
  }

  private refuse(unsent: Unsent): void {
    unsent.refused = true;
    this.update(this.messages);
  }

  private update(unsent: Unsent[]): void {
    this.memory.save({ unsent });
    this.listener.changed();
    void this.flush();
  }
}
