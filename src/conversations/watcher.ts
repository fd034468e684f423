import { setMaxListeners } from 'node:events';
import type { ServerResponse } from 'node:http';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LiveUpdates, type LiveUpdate, type Progress } from './live-updates.js';

/** Follows one conversation on behalf of one open request. */
export class Watcher {
  ended = false;
  private unseen?: Progress;
  private wake?: () => void;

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

  notice(progress: Progress): void {
    if (progress.last_seq >= (this.unseen?.last_seq ?? 0)) this.unseen = progress;
    this.wake?.();
  }

  end(): void {
    this.ended = true;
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
    const watcher = new Watcher();
    const { signal } = this.shutdown;
    const unsubscribe = this.live.subscribe(conversationId, (update) => {
      if (update.type === 'changed') watcher.notice(update);
      else onDraft?.(update);
    });
    const end = (): void => {
      unsubscribe();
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
