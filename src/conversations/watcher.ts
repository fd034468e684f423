import { setMaxListeners } from 'node:events';
import type { ServerResponse } from 'node:http';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LiveUpdates, type LiveUpdate, type Progress } from './live-updates.js';

/** Follows conversations on behalf of one open request. */
export class Watcher {
  ended = false;
  private unseen?: Progress;
  private wake?: () => void;
  private readonly unsubscribes = new Map<string, () => void>();

  constructor(
    private readonly live: LiveUpdates,
    private readonly onDraft?: (update: LiveUpdate) => void,
  ) {}

  /** False if the conversation was being followed already, or the request has ended. */
  follow(conversationId: string): boolean {
    if (this.ended || this.unsubscribes.has(conversationId)) return false;
    const unsubscribe = this.live.subscribe(conversationId, (update) => {
      if (update.type === 'changed') this.notice(update);
      else this.onDraft?.(update);
    });
    this.unsubscribes.set(conversationId, unsubscribe);
    return true;
  }

  /** The newest change since the last call, or undefined when none came in time or the request has ended. */
  async nextChange(timeoutMs: number): Promise<Progress | undefined> {
    if (!this.unseen && !this.ended) {
      const { promise, resolve } = Promise.withResolvers<undefined>();
      this.wake = () => resolve(undefined);
      const timer = setTimeout(this.wake, timeoutMs);
      await promise;
      clearTimeout(timer);
    }
    const progress = this.unseen;
    this.unseen = undefined;
    return progress;
  }

  private notice(progress: Progress): void {
    if (progress.last_seq >= (this.unseen?.last_seq ?? 0)) this.unseen = progress;
    this.wake?.();
  }

  end(): void {
    this.ended = true;
    for (const unsubscribe of this.unsubscribes.values()) unsubscribe();
    this.wake?.();
  }
}

@Injectable()
export class Watchers implements OnModuleDestroy {
  private readonly shutdown = new AbortController();

  constructor(private readonly live: LiveUpdates) {
    setMaxListeners(0, this.shutdown.signal);
  }

  /** Watches until the response closes. A shutdown ends every watcher, so that open requests do not hold it up. */
  watch(conversationId: string, response: ServerResponse, onDraft?: (update: LiveUpdate) => void): Watcher {
    const watcher = new Watcher(this.live, onDraft);
    const { signal } = this.shutdown;
    watcher.follow(conversationId);
    const end = (): void => {
      signal.removeEventListener('abort', end);
      watcher.end();
    };
    signal.addEventListener('abort', end);
    response.once('close', end);
    if (signal.aborted || response.destroyed) end();
    return watcher;
  }

  onModuleDestroy(): void {
    this.shutdown.abort();
  }
}
