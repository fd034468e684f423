import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Database } from '../platform/database/database.js';
import { log } from '../platform/log.js';
import type { EventsQuery } from './conversation.schema.js';
import { MESSAGE_KINDS, type Entry } from './entry.js';
import { withSuccessors } from './successors.js';
import { messageView, Timeline, type Delivered } from './timeline.js';
import { Watchers, type Watcher } from './watcher.js';

const STREAMED_KINDS = [...MESSAGE_KINDS, 'approval', 'status'] as const;
const BATCH = 100;
/** Also how often a comment is sent, which keeps proxies from closing a quiet stream. */
const POLL_MS = 5000;
/** A client that reads this slowly is dropped. It resumes with Last-Event-ID. */
const MAX_UNSENT_BYTES = 32 * 1024 * 1024;

interface StreamOptions extends EventsQuery {
  /** The last entry seen of the conversation, then of each successor. */
  after: number[];
  /** Asked before each read. The stream ends when it says no. */
  stillAllowed?: () => Promise<boolean>;
}

type Send = (name: string, data: object, id?: string) => void;

function describe(
  conversationId: string,
  entry: Delivered<Entry<(typeof STREAMED_KINDS)[number]>>,
): [string, object] {
  switch (entry.kind) {
    case 'approval': {
      const { id, executionId, tool, status } = entry.content;
      return [
        'approval.updated',
        { id, conversation_id: conversationId, execution_id: executionId, tool, status },
      ];
    }
    case 'status':
      return [
        'status.changed',
        { conversation_id: conversationId, status: entry.content.status, previous: entry.content.previous },
      ];
    default:
      return ['message.created', messageView(conversationId, entry)];
  }
}

/**
 * Server-sent events. An event's id is its entry's number, so a stream resumes on any process. A resolved
 * conversation can still tell an outcome, so with successors the id has a number for each, joined by dots.
 */
@Injectable()
export class EventStream {
  constructor(
    private readonly db: Database,
    private readonly timeline: Timeline,
    private readonly watchers: Watchers,
  ) {}

  async serve(conversationId: string, options: StreamOptions, reply: FastifyReply): Promise<void> {
    const response = reply.hijack().raw;
    const send: Send = (name, data, id) => {
      if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
      else response.write(`${id ? `id: ${id}\n` : ''}event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
    };
    response.writeHead(200, {
      ...(reply.getHeaders() as Record<string, string>),
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-cache, no-transform',
      'x-accel-buffering': 'no',
    });
    const watcher = this.watchers.watch(conversationId, response, ({ type, ...draft }) => {
      if (options.drafts && !response.writableEnded) send(type, draft);
    });
    response.write('retry: 1000\n\n');

    try {
      const seen = [...options.after];
      let isCaughtUp = false;
      while (!watcher.ended && (!options.stillAllowed || (await options.stillAllowed()))) {
        const hasMore = options.successors
          ? await this.sendChain(conversationId, seen, send, watcher)
          : await this.sendBatch(conversationId, seen, 0, send);
        if (hasMore) continue;
        if (!isCaughtUp) response.write(': caught up\n\n');
        isCaughtUp = true;
        if (!(await watcher.nextChange(POLL_MS))) response.write(':\n\n');
      }
    } catch (error) {
      log.warn({ error, conversation_id: conversationId }, 'closed an event stream');
    }
    response.end();
  }

  /** True if more may be waiting. */
  private async sendChain(firstId: string, seen: number[], send: Send, watcher: Watcher): Promise<boolean> {
    const chain = await withSuccessors(this.db, firstId);
    // What changed before a successor was followed woke nobody, so the chain is read again.
    if (chain.filter(({ id }) => watcher.follow(id)).length > 0) return true;
    for (const [place, { id, last_seq }] of chain.entries()) {
      if (last_seq <= (seen[place] ??= 0)) continue;
      if (await this.sendBatch(id, seen, place, send)) return true;
      seen[place] = Math.max(seen[place], last_seq);
    }
    return false;
  }

  /** Moves `seen[place]` on. True if more may be waiting. */
  private async sendBatch(
    conversationId: string,
    seen: number[],
    place: number,
    send: Send,
  ): Promise<boolean> {
    const entries = await this.timeline.after(this.db, conversationId, {
      seq: seen[place] ?? 0,
      kinds: STREAMED_KINDS,
      limit: BATCH,
    });
    for (const entry of entries) {
      seen[place] = entry.seq;
      send(...describe(conversationId, entry), seen.join('.'));
    }
    return entries.length === BATCH;
  }
}
