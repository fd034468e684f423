import { Injectable } from '@nestjs/common';
import { Any, ArrayContains, In, type FindOperator } from 'typeorm';
import type { Caller } from '../access/caller.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { IDENTIFIERS, isVerified, type Customer } from '../customers/customer.js';
import type { CustomerClaim } from '../customers/customer.schema.js';
import { Customers, customerView, identifierDigest } from '../customers/customers.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';
import { newestFirst, toPage, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { isUuid } from '../platform/http/validation.js';
import { Settings } from '../platform/settings.js';
import { Temporal } from '../platform/temporal/temporal.js';
import { ConversationStore } from './conversation-store.js';
import { ConversationRow } from './conversation.entity.js';
import type {
  ConversationsQuery,
  ConversationView,
  EntriesQuery,
  MessageView,
} from './conversation.schema.js';
import { MESSAGE_KINDS } from './entry.js';
import { messageView, Timeline } from './timeline.js';

const RARE_LABEL_USES = 1000;

/** Conversations as callers see them. */
@Injectable()
export class Conversations {
  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly temporal: Temporal,
    private readonly customers: Customers,
    private readonly store: ConversationStore,
    private readonly timeline: Timeline,
  ) {}

  async get(caller: Caller, id: string): Promise<ConversationView> {
    return this.view(await this.store.get(caller, id));
  }

  async list(
    { project }: Caller,
    { customer, q, label, status, channel, simulated, ...paging }: ConversationsQuery,
  ): Promise<Page<ConversationView>> {
    const customer_id =
      customer === undefined ? undefined : In(await this.customers.idsNamedBy(this.db, project, customer));
    const page = await newestFirst(
      this.db,
      ConversationRow,
      {
        project_id: project.id,
        id: q ? await this.foundBy(project, q) : await this.ifRare(project, label),
        labels: label ? ArrayContains([label]) : undefined,
        customer_id,
        status,
        channel,
        simulated,
      },
      paging,
    );
    const data = await this.customers.join(this.db, page.data, (row, owner) =>
      this.view({ row, customer: owner }),
    );
    return { ...page, data };
  }

  async messages(caller: Caller, id: string, { limit, cursor }: EntriesQuery): Promise<Page<MessageView>> {
    await this.store.get(caller, id);
    const messages = await this.timeline.after(this.db, id, {
      seq: cursor,
      kinds: MESSAGE_KINDS,
      limit: limit + 1,
    });
    const page = toPage(messages, limit, (message) => message.seq);
    return { ...page, data: page.data.map((message) => messageView(id, message)) };
  }

  async identify(
    caller: Caller,
    id: string,
    claim: CustomerClaim,
    tx?: Transaction,
  ): Promise<ConversationView> {
    if (!claim.name && !IDENTIFIERS.some((kind) => claim[kind])) {
      throw Problem.invalid({ field: 'customer', message: 'needs an external_id, email, phone or name' });
    }
    return this.store.changeFor(
      caller,
      id,
      async (conversation) => {
        // Messages sent to this id go on to its successor, so the identity must too.
        const { successor_id } = conversation.row;
        if (successor_id) return this.identify(caller, successor_id, claim, conversation.tx);
        const customer = await this.customers.resolveFor(
          conversation.row,
          conversation.tx,
          caller.project,
          claim,
        );
        // The transcript may already hold the first customer's data.
        if (isVerified(conversation.customer) && customer.id !== conversation.customer.id) {
          throw Problem.conflict(
            'already_identified',
            'This conversation belongs to another verified customer. Start a new one.',
          );
        }
        conversation.setCustomer(customer);
        return this.view(conversation);
      },
      tx,
    );
  }

  view({ row, customer }: { row: ConversationRow; customer: Customer }): ConversationView {
    const ui = this.settings.env.TEMPORAL_UI_URL?.replace(/\/$/, '');
    return {
      id: row.id,
      status: row.status,
      agent: row.agent,
      channel: row.channel,
      customer: customerView(customer),
      metadata: this.cipher.open(row.metadata),
      labels: row.labels,
      priority: row.priority,
      scenario: row.scenario,
      simulated: row.simulated,
      temporal_url: ui ? `${ui}/namespaces/${this.temporal.namespace}/workflows/${row.id}` : null,
      created_at: row.created_at.toISOString(),
      updated_at: row.updated_at.toISOString(),
    };
  }

  /** The few conversations with a rare label. Left to itself, the planner looks for them by reading all in order. */
  private async ifRare(project: ProjectConfig, label?: string): Promise<FindOperator<string> | undefined> {
    if (!label) return undefined;
    const rows = await this.db.rows<{ id: string }>`
      WITH labelled AS MATERIALIZED (SELECT id, project_id FROM conversations WHERE labels @> ARRAY[${label}])
      SELECT id FROM labelled WHERE project_id = ${project.id} LIMIT ${RARE_LABEL_USES + 1}`;
    return rows.length > RARE_LABEL_USES ? undefined : Any<string>(rows.map((row) => row.id));
  }

  /** Text is encrypted, so a search matches whole identifiers, by their digests. */
  private async foundBy(project: ProjectConfig, text: string): Promise<FindOperator<string>> {
    const id = isUuid(text) ? text : null;
    const digests = IDENTIFIERS.map((kind) => identifierDigest(project, kind, text));
    const rows = await this.db.rows<{ id: string }>`
      SELECT id FROM conversations WHERE id = ${id} OR customer_id = ANY (
        ARRAY(SELECT id FROM customers WHERE claims && ${digests}::bytea[] OR id = ${id})
      )`;
    return Any<string>(rows.map((row) => row.id));
  }
}
