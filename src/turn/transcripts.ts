import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Conversation } from '../conversations/conversation.js';
import type { Entry } from '../conversations/entry.js';
import { Timeline, type EntryRow } from '../conversations/timeline.js';
import type { Execution } from '../executions/execution.entity.js';
import type { PromptItem } from '../model/model.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { MINUTE_MS } from '../platform/time.js';

/** No prompt reaches back further than this many entries. The start moves in strides, to suit providers' caches. */
const REACH = 1000;
const STRIDE = 250;

const WRITTEN_EARLIER = '[Arrived late: written before the previous message]\n';

type Call = Pick<Execution, 'id' | 'project_id' | 'tool' | 'effect' | 'result'>;
type Row = EntryRow & { calls: (Omit<Call, 'result'> & { result: string | null })[] | null };

interface Known {
  seq: number;
  lines: { seq: number; bytes: number; item: PromptItem }[];
}

export interface Transcript {
  items: PromptItem[];
  /** Calls that have no result yet. The model cannot be asked until they do. */
  unfinished: Omit<Call, 'result'>[];
}

/** The conversation as the model reads it. Entries never change, so each is read and decrypted only once. */
@Injectable()
export class Transcripts {
  private readonly cache = new LRUCache<string, Known>({
    max: 2000,
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: ({ lines }) => lines.reduce((sum, line) => sum + line.bytes, 200),
    ttl: 10 * MINUTE_MS,
  });

  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly timeline: Timeline,
  ) {}

  async load({ id, row: { last_seq, cleared_seq } }: Conversation): Promise<Transcript> {
    const start = Math.max(cleared_seq ?? 0, Math.floor((last_seq - REACH) / STRIDE) * STRIDE);
    const known = this.cache.get(id) ?? { seq: 0, lines: [] };
    const rows = await this.db.rows<Row>`
      SELECT id, seq, kind, content, created_at, CASE WHEN kind = 'step' THEN (
        SELECT json_agg(json_build_object(
          'id', id, 'project_id', project_id, 'tool', tool, 'effect', effect, 'result', encode(result, 'base64')) ORDER BY position)
        FROM executions WHERE conversation_id = e.conversation_id AND step_seq = e.seq
      ) END AS calls
      FROM entries e WHERE conversation_id = ${id} AND seq > ${Math.max(start, known.seq)} AND seq <= ${last_seq} ORDER BY seq`;

    const unfinished = rows.flatMap(({ calls }) => calls ?? []).filter((call) => call.result === null);
    if (unfinished.length > 0) return { items: [], unfinished };

    const lines = known.lines.filter(({ seq }) => seq > start && seq <= last_seq);
    for (const row of rows) {
      const results = (row.calls ?? []).map((call) => ({
        id: call.id,
        text: this.cipher.open<string>(Buffer.from(call.result ?? '', 'base64')),
      }));
      const item = toItem(this.timeline.open(row), results);
      const bytes = results.reduce((sum, { text }) => sum + text.length, row.content.length);
      if (item) lines.push({ seq: row.seq, bytes, item });
    }
    this.cache.set(id, { seq: last_seq, lines });
    return { items: lines.map((line) => line.item), unfinished };
  }
}

function toItem(entry: Entry, results: { id: string; text: string }[]): PromptItem | undefined {
  switch (entry.kind) {
    case 'customer':
      return { kind: 'customer', text: (entry.content.late ? WRITTEN_EARLIER : '') + entry.content.text };
    case 'human':
      return { kind: entry.kind, text: entry.content.text };
    case 'assistant':
      // A prompt that ended in the holding message would look as if the customer had been answered.
      return entry.content.interim
        ? undefined
        : { kind: 'reply', text: entry.content.text, message: entry.content.message };
    case 'step':
      return { kind: 'step', message: entry.content.message, results };
    case 'outcome':
      return { kind: 'event', text: entry.content.text, data: entry.content.data };
    case 'status':
      if (entry.content.status === 'human')
        return { kind: 'event', text: 'A person on the support team took over the conversation.' };
      if (entry.content.status === 'active')
        return {
          kind: 'event',
          text: 'The person handed the conversation back. Control has returned to you.',
        };
      return undefined;
    case 'note':
    case 'approval':
      return undefined;
  }
}
