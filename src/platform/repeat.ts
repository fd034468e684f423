import { setTimeout as sleep } from 'node:timers/promises';
import { log } from './log.js';

/** A background chore that runs until stopped, never twice at once, and outlives its own failures. */
export class Repeating {
  private readonly stopping = new AbortController();
  private readonly finished: Promise<void>;

  /** `chore` resolves to true when more work is waiting, which skips the pause. */
  constructor(name: string, pauseMs: number, chore: () => Promise<boolean>) {
    this.finished = this.loop(name, pauseMs, chore);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.finished;
  }

  private async loop(name: string, pauseMs: number, chore: () => Promise<boolean>): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      const more = await chore().catch((error: unknown) => log.warn({ error }, `${name} failed`));
      if (!more) await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }
}
