import { Injectable } from '@nestjs/common';
import type { ConversationRow } from '../conversations/conversation.entity.js';
import { MESSAGE_KINDS, type Message } from '../conversations/entry.js';
import { Timeline, type EntryRow } from '../conversations/timeline.js';
import type { ToolContext } from '../executions/tool.js';
import { Database } from '../platform/database/database.js';
import { Tickets } from './tickets.js';

/** The text is encrypted, so a search opens it, and these bound how much. */
const READ = { tickets: 100, conversations: 30, messages: 40 };
const SHOWN = { records: 5, passages: 3, characters: 300 };

interface Earlier {
  heading: object;
  passages: { from: string; text: string }[];
}

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Searches only what the customer has seen or may see: never notes, labels, summaries or tool results. */
@Injectable()
export class CustomerHistory {
  constructor(
    private readonly db: Database,
    private readonly timeline: Timeline,
    private readonly tickets: Tickets,
  ) {}

  async search(context: ToolContext, query = ''): Promise<{ tickets: object[]; conversations: object[] }> {
    const terms = [...words.segment(query.toLowerCase())].flatMap((word) =>
      word.isWordLike ? word.segment : [],
    );
    const [tickets, conversations] = await Promise.all([
      this.ticketsOf(context),
      this.conversationsOf(context),
    ]);
    return { tickets: bestOf(tickets, terms), conversations: bestOf(conversations, terms) };
  }

  private async ticketsOf({ customer }: ToolContext): Promise<Earlier[]> {
    const tickets = await this.tickets.of(this.db, customer.id, READ.tickets);
    return tickets.map(({ id, status, created_at, ...ticket }) => ({
      heading: { id, status, created_at },
      passages: [ticket, ...ticket.follow_ups].map(({ subject, description }) => ({
        from: 'ticket',
        text: `${subject}: ${description}`,
      })),
    }));
  }

  private async conversationsOf({ customer, conversation }: ToolContext): Promise<Earlier[]> {
    const rows = await this.db.rows<EntryRow & Pick<ConversationRow, 'status'> & { conversation_id: string }>`
      SELECT e.*, c.status FROM (
        SELECT id, status FROM conversations WHERE customer_id = ${customer.id} AND id <> ${conversation.id}
        ORDER BY id DESC LIMIT ${READ.conversations}
      ) c, LATERAL (
        SELECT * FROM entries WHERE conversation_id = c.id AND kind = ANY (${MESSAGE_KINDS})
        ORDER BY seq LIMIT ${READ.messages}
      ) e ORDER BY c.id DESC, e.seq`;
    return [...Map.groupBy(rows, (row) => row.conversation_id).values()].map((messages) => ({
      heading: { status: messages[0]?.status, created_at: messages[0]?.created_at },
      passages: messages.map((row) => ({
        from: row.kind,
        text: this.timeline.open<Message['kind']>(row).content.text,
      })),
    }));
  }
}

/** The records that hold the most terms, the newer first among equals. */
function bestOf(records: Earlier[], terms: string[]): object[] {
  return mostMatching(records, terms, ({ passages }) => passages.map(({ text }) => text).join('\n'))
    .slice(0, SHOWN.records)
    .map(({ heading, passages }) => {
      // What follows the best passage is usually the answer to it.
      const [best] = mostMatching(passages, terms, ({ text }) => text);
      const start = best ? passages.indexOf(best) : 0;
      const excerpts = passages
        .slice(start, start + SHOWN.passages)
        .map(({ from, text }) => ({ from, text: text.slice(0, SHOWN.characters).toWellFormed() }));
      return { ...heading, excerpts };
    });
}

function mostMatching<Item>(items: Item[], terms: string[], textOf: (item: Item) => string): Item[] {
  return items
    .map((item) => {
      const text = textOf(item).toLowerCase();
      return { item, hits: terms.filter((term) => text.includes(term)).length };
    })
    .filter(({ hits }) => hits > 0 || terms.length === 0)
    .sort((a, b) => b.hits - a.hits)
    .map(({ item }) => item);
}
