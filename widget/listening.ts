import { createParser } from 'eventsource-parser';
import type { ChatEvent } from './events.js';
import { backOff, SILENCE_MS, type Session, type Sessions } from './sessions.js';

/** A token's end costs one failure, which is not worth telling. */
const FAILURES_UNTIL_OFFLINE = 2;

export interface Listener {
  /** The events that follow are those of another conversation, from its start. */
  restart(): void;
  receive(event: ChatEvent): void;
  /** Everything that happened before this connection has been received. */
  caughtUp(): void;
  offline(): void;
}

/** Follows the conversation for as long as the page lives. It uses fetch, as EventSource cannot send a token's header. */
export class Listening {
  private conversationId?: string;
  private lastEventId = '0';
  private failures = 0;

  constructor(
    private readonly sessions: Sessions,
    private readonly listener: Listener,
  ) {}

  async run(): Promise<never> {
    while (true) {
      await this.sessions.use((session) => this.read(session)).catch((error: unknown) => this.fail(error));
      await backOff(this.failures);
    }
  }

  private fail(error: unknown): void {
    if (++this.failures !== FAILURES_UNTIL_OFFLINE) return;
    this.listener.offline();
    console.warn(
      `Countersign cannot connect. After a CORS error, add ${location.origin} to allowed_origins.`,
      error,
    );
  }

  private async read(session: Session): Promise<never> {
    if (session.conversationId !== this.conversationId) {
      this.conversationId = session.conversationId;
      this.lastEventId = '0';
      this.listener.restart();
    }
    const silence = new AbortController();
    const watchSilence = (): number => setTimeout(() => silence.abort(), SILENCE_MS);
    let watchdog = watchSilence();
    try {
      const { ok, status, body } = await session.fetch('events?drafts=true&successors=true', {
        headers: { 'last-event-id': this.lastEventId },
        signal: silence.signal,
      });
      if (!ok || !body) throw new Error(`The API answered ${status}`);

      const parser = this.newParser();
      const write = (text: string): void => {
        clearTimeout(watchdog);
        watchdog = watchSilence();
        parser.feed(text);
      };
      await body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
      throw new Error('The stream ended');
    } finally {
      clearTimeout(watchdog);
    }
  }

  private newParser(): ReturnType<typeof createParser> {
    return createParser({
      onEvent: ({ id, event, data }) => {
        this.lastEventId = id ?? this.lastEventId;
        this.listener.receive({ name: event, data: JSON.parse(data) as unknown } as ChatEvent);
      },
      onComment: (comment) => {
        if (comment !== 'caught up') return;
        this.failures = 0;
        this.listener.caughtUp();
      },
    });
  }
}
