import { Injectable } from '@nestjs/common';
import type { LockedConversation } from '../conversations/conversation.js';
import { Timeline } from '../conversations/timeline.js';
import type { Customer } from '../customers/customer.js';
import { Cipher } from '../platform/crypto/cipher.js';
import type { Sql } from '../platform/database/sql.js';
import { ArticleStore } from './article-store.js';
import type { Article } from './article.entity.js';
import { asTitle } from './limits.js';
import { stripPersonalDetails } from './personal-details.js';

const SPEAKERS = { customer: 'Customer', human: 'Support' };
const LATEST_MESSAGES = 40;
const MESSAGE_CHARACTERS = 10_000;
const TITLE_CHARACTERS = 120;
/** An opening message shorter than this is a greeting rather than the question. */
const SHORTEST_QUESTION = 15;

/** Turns what a person told a customer into a draft article. */
@Injectable()
export class Resolutions {
  constructor(
    private readonly cipher: Cipher,
    private readonly timeline: Timeline,
    private readonly store: ArticleStore,
  ) {}

  async draftsOf(sql: Sql, customer: Customer): Promise<object[]> {
    const rows = await sql.rows<Pick<Article, 'conversation_id' | 'title' | 'body'>>`
      SELECT a.conversation_id, a.title, a.body FROM articles a JOIN conversations c ON c.id = a.conversation_id
      WHERE c.customer_id = ${customer.id} ORDER BY c.id`;
    return rows.map((row) => ({
      ...row,
      title: this.cipher.open(row.title),
      body: this.cipher.open(row.body),
    }));
  }

  /** Leaves out notes, and the agent's replies, which did not solve the problem and may quote records. */
  async draft({ tx, id, project, customer, entries }: LockedConversation): Promise<void> {
    const stored = await this.timeline.latest(tx, id, {
      kinds: ['customer', 'human'],
      limit: LATEST_MESSAGES,
    });
    // An anonymous customer's name is only in their transfer.
    const moves = await this.timeline.latest(tx, id, { kinds: ['status'], limit: LATEST_MESSAGES });
    const name = [customer, ...moves.map(({ content }) => content.person)]
      .flatMap((each) => each?.name ?? [])
      .join(' ');
    const messages = [...stored, ...entries]
      .filter((entry) => entry.kind === 'customer' || entry.kind === 'human')
      .map(({ kind, content }) => ({
        kind,
        text: stripPersonalDetails(content.text, { ...customer, name }).slice(0, MESSAGE_CHARACTERS),
      }));
    const asked = messages.filter(({ kind }) => kind === 'customer');
    const question = asked.find(({ text }) => text.length >= SHORTEST_QUESTION) ?? asked[0];
    if (!question || asked.length === messages.length) return;

    await this.store.addDraft(tx, project, {
      // An approved resolution outlives the customer, so its slug must not name the conversation.
      slug: `resolution-${project.digest('resolution', id).toString('hex', 0, 8)}`,
      title: asTitle(question.text, TITLE_CHARACTERS),
      body: messages.map(({ kind, text }) => `${SPEAKERS[kind]}: ${text}`).join('\n\n'),
      conversationId: id,
    });
  }
}
