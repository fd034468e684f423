import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Database } from '../platform/database/database.js';
import { log } from '../platform/log.js';
import { MESSAGE_KINDS, type Entry } from './entry.js';
import { messageView, Timeline, type Delivered } from './timeline.js';
import { Watchers } from './watcher.js';

const STREAMED_KINDS = [...MESSAGE_KINDS, 'approval', 'status'] as const;
const BATCH = 100;
/** Also how often a comment is sent, which keeps proxies from closing a quiet stream. */
const POLL_MS = 5000;
/** A client that reads this slowly is dropped. It resumes with Last-Event-ID. */
const MAX_UNSENT_BYTES = 32 * 1024 * 1024;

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

/** Server-sent events. An event's id is its entry's number, so a stream resumes on any process. */
@Injectable()
export class EventStream {
  constructor(
    private readonly db: Database,
    private readonly timeline: Timeline,
    private readonly watchers: Watchers,
  ) {}

  async serve(
    conversationId: string,
    options: { afterSeq: number; drafts: boolean },
    reply: FastifyReply,
  ): Promise<void> {
    const response = reply.hijack().raw;
    const send = (name: string, data: object, id?: number): void => {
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
      let seq = options.afterSeq;
      while (!watcher.ended) {
        const entries = await this.timeline.after(this.db, conversationId, {
          seq,
          kinds: STREAMED_KINDS,
          limit: BATCH,
        });
        for (const entry of entries) send(...describe(conversationId, entry), entry.seq);
        seq = entries.at(-1)?.seq ?? seq;
        if (entries.length < BATCH && !(await watcher.nextChange(POLL_MS))) response.write(':\n\n');
      }
    } catch (error) {
      log.warn({ error, conversation_id: conversationId }, 'closed an event stream');
    }
    response.end();
  }
}
