import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `check` stops throwing, and returns what it gave. */
export async function eventually<T>(check: () => T | Promise<T>, timeoutMs = 40_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (let pauseMs = 10; ; pauseMs = Math.min(pauseMs * 1.5, 200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(pauseMs);
  }
}

/** Holds a mock's answer until the test lets it go. */
export class Latch {
  readonly #reached = Promise.withResolvers<void>();
  readonly #released = Promise.withResolvers<void>();
  /** Resolves once something is waiting at the latch. */
  readonly reached = this.#reached.promise;

  async hold<T>(answer: T) {
    this.#reached.resolve();
    await this.#released.promise;
    return answer;
  }

  release() {
    this.#released.resolve();
  }
}
