import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { EntriesQuery } from '../conversations/conversation.schema.js';
import type { Entry } from '../conversations/entry.js';
import { messageView, Timeline, type Delivered, type EntryRow } from '../conversations/timeline.js';
import { Database } from '../platform/database/database.js';
import { toPage, type Page } from '../platform/http/paging.js';
import type { Run } from './run.schema.js';

type Call = Run['tools'][number] & { step_seq: number };
type ModelCall = Run['model_calls'][number] & Run['tokens'] & { after_seq: number };

/** What happened after the previous reply, up to this one. */
interface Lead {
  entries: Entry[];
  calls: Call[];
  modelCalls: ModelCall[];
}

/** How each reply came about. It is put together on request, so a turn stores nothing for it. */
@Injectable()
export class Runs {
  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
    private readonly timeline: Timeline,
  ) {}

  async list(caller: Caller, id: string, { limit, cursor }: EntriesQuery): Promise<Page<Run>> {
    await this.store.get(caller, id);
    const replies = await this.timeline.after(this.db, id, {
      seq: cursor,
      kinds: ['assistant'],
      limit: limit + 1,
    });
    const page = toPage(replies, limit, ({ seq }) => seq);
    const all = await this.load(id, cursor, page.data.at(-1)?.seq ?? cursor);

    const data = page.data.map((reply, index) => {
      const from = page.data[index - 1]?.seq ?? cursor;
      const isInRun = (seq: number): boolean => seq > from && seq < reply.seq;
      const entries = all.entries.filter(({ seq }) => isInRun(seq));
      const reported = reportedIn(entries);
      return describe(id, reply, {
        entries,
        calls: all.calls.filter((call) => isInRun(call.step_seq) || reported.includes(call.id)),
        modelCalls: all.modelCalls.filter(({ after_seq }) => after_seq >= from && after_seq < reply.seq),
      });
    });
    return { ...page, data };
  }

  private async load(id: string, from: number, to: number): Promise<Lead> {
    const rows = await this.db.rows<EntryRow>`
      SELECT id, seq, kind, content, created_at FROM entries
      WHERE conversation_id = ${id} AND seq > ${from} AND seq < ${to} AND kind <> 'assistant' ORDER BY seq`;
    const entries = rows.map((row) => this.timeline.open(row));
    const [calls, modelCalls] = await Promise.all([
      this.db.rows<Call>`
        SELECT id, step_seq, tool, effect, status, decision, error, duration_ms FROM executions
        WHERE conversation_id = ${id} AND (step_seq BETWEEN ${from} AND ${to} OR id = ANY (${reportedIn(entries)}))
        ORDER BY step_seq, position`,
      this.db.rows<ModelCall>`
        SELECT after_seq, model, outcome, latency_ms, coalesce(input_tokens, 0) AS input,
          coalesce(cached_tokens, 0) AS cached, coalesce(output_tokens, 0) AS output
        FROM model_calls WHERE conversation_id = ${id} AND after_seq BETWEEN ${from} AND ${to} ORDER BY id`,
    ]);
    return { entries, calls, modelCalls };
  }
}

function reportedIn(entries: Entry[]): string[] {
  return entries.flatMap((entry) => {
    if (entry.kind === 'outcome') return entry.content.executionId;
    return entry.kind === 'approval' && entry.content.status === 'approved' ? entry.content.executionId : [];
  });
}

function describe(
  id: string,
  reply: Delivered<Entry<'assistant'>>,
  { entries, calls, modelCalls }: Lead,
): Run {
  const written = [...entries.filter((entry) => entry.kind === 'step'), reply];
  const sources = written.flatMap(({ content }) => content.sources ?? []);
  const total = (kind: keyof Run['tokens']): number => modelCalls.reduce((sum, call) => sum + call[kind], 0);
  // Time that a person had the conversation is not the agent's.
  const handback = entries.findLast((entry) => entry.kind === 'status' && entry.content.status === 'active');
  const cause = handback ?? entries.find(({ kind }) => kind === 'customer' || kind === 'outcome') ?? reply;
  return {
    reply: messageView(id, reply),
    scenario: reply.content.scenario ?? null,
    tools: calls.map(({ step_seq, ...call }) => call),
    sources: [...new Map(sources.map((source) => [source.article, source])).values()],
    model_calls: modelCalls.map(({ model, outcome, latency_ms }) => ({ model, outcome, latency_ms })),
    tokens: { input: total('input'), cached: total('cached'), output: total('output') },
    duration_ms: Math.max(0, reply.createdAt.getTime() - cause.createdAt.getTime()),
  };
}
