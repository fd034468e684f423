import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { Customer, Profile } from '../customers/customer.js';
import { Customers } from '../customers/customers.js';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql, Transaction } from '../platform/database/sql.js';
import { Problem } from '../platform/http/problem.js';
import type { ConversationRow } from './conversation.entity.js';
import { Conversation, LockedConversation, type ConversationEvent } from './conversation.js';
import { LiveUpdates } from './live-updates.js';
import type { Mock } from './mock.js';
import { Outbox } from './outbox.js';

type LoadedRow = ConversationRow & { profile: Sealed<Profile> | null; config_version: number; now: Date };
type Work<Result> = (conversation: LockedConversation) => Promise<Result> | Result;
type Listener = (conversation: LockedConversation, event: ConversationEvent) => Promise<void> | void;

export interface NewConversation {
  project: ProjectConfig;
  customer: Customer;
  agent: string;
  channel: string;
  metadata: Record<string, unknown>;
  simulated?: boolean;
  mocks?: Mock[];
}

/** Every change to a conversation, or to anything in it, goes through here and so under its lock. */
@Injectable()
export class ConversationStore {
  private readonly listeners: { listener: Listener; evenSimulated: boolean }[] = [];

  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly configuration: Configuration,
    private readonly customers: Customers,
    private readonly outbox: Outbox,
    private readonly live: LiveUpdates,
  ) {}

  /**
   * The listener runs in the transaction that caused the event, so what it stores commits with it. It hears nothing
   * of simulated conversations unless it asks to, which keeps them from webhooks, mailboxes and channels.
   */
  onEvent(listener: Listener, { evenSimulated = false } = {}): void {
    this.listeners.push({ listener, evenSimulated });
  }

  async find(id: string): Promise<Conversation | undefined> {
    const row = await this.db.first<LoadedRow>`
      SELECT c.*, clock_timestamp() AS now,
        (SELECT profile FROM customers WHERE id = c.customer_id),
        (SELECT config_version FROM projects WHERE id = c.project_id)
      FROM conversations c WHERE id = ${id}`;
    return row && this.hydrate(this.db, row);
  }

  async get(caller: Caller, id: string): Promise<Conversation> {
    return ownedBy(caller, await this.find(id));
  }

  /** Undefined when the conversation has been erased. */
  async change<Result>(id: string, work: Work<Result>, tx?: Transaction): Promise<Result | undefined> {
    if (!tx) return this.db.transaction((own) => this.change(id, work, own));
    const conversation = await this.lock(tx, id);
    return conversation && this.apply(tx, conversation, work);
  }

  /** A change that a caller asked for, in `tx` or else in a transaction of its own. */
  async changeFor<Result>(caller: Caller, id: string, work: Work<Result>, tx?: Transaction): Promise<Result> {
    if (!tx) return this.db.transaction((own) => this.changeFor(caller, id, work, own));
    return this.apply(tx, ownedBy(caller, await this.lock(tx, id)), work);
  }

  async create<Result>(tx: Transaction, input: NewConversation, work: Work<Result>): Promise<Result> {
    const { project, customer, agent, channel, metadata, simulated = false, mocks } = input;
    const row = await tx.one<ConversationRow>`
      INSERT INTO conversations (id, project_id, customer_id, agent, channel, metadata, simulated, mocks)
      VALUES (${uuid()}, ${project.id}, ${customer.id}, ${agent}, ${channel}, ${this.cipher.seal(metadata)}, ${simulated},
        ${mocks ? this.cipher.seal(mocks) : null})
      RETURNING *`;
    return this.apply(tx, new Conversation(this.cipher, row, project, customer, row.created_at), work);
  }

  private async lock(tx: Transaction, id: string): Promise<Conversation | undefined> {
    // The outer select reads the clock after any wait for the lock.
    const row = await tx.first<LoadedRow>`
      WITH c AS MATERIALIZED (SELECT * FROM conversations WHERE id = ${id} FOR NO KEY UPDATE)
      SELECT c.*, clock_timestamp() AS now,
        (SELECT profile FROM customers WHERE id = c.customer_id),
        (SELECT config_version FROM projects WHERE id = c.project_id)
      FROM c`;
    return row && this.hydrate(tx, row);
  }

  private async hydrate(
    sql: Sql,
    { profile, config_version, now, ...row }: LoadedRow,
  ): Promise<Conversation> {
    // A customer stored while the statement waited for the lock is not in its snapshot.
    profile ??= (
      await sql.one<{ profile: Sealed<Profile> }>`SELECT profile FROM customers WHERE id = ${row.customer_id}`
    ).profile;
    const project = await this.configuration.at(sql, row.project_id, config_version);
    return new Conversation(
      this.cipher,
      row,
      project,
      this.customers.open({ id: row.customer_id, profile }),
      now,
    );
  }

  private async apply<Result>(tx: Transaction, before: Conversation, work: Work<Result>): Promise<Result> {
    const conversation = new LockedConversation(this.cipher, tx, before);
    const result = await work(conversation);
    for (const event of conversation.events) {
      for (const { listener, evenSimulated } of this.listeners) {
        if (evenSimulated || !conversation.row.simulated) await listener(conversation, event);
      }
    }
    await this.customers.recordReplacement(tx, before.customer, conversation.customer);
    if (!isDeepStrictEqual(conversation.row, before.row)) this.save(conversation);
    return result;
  }

  private save(conversation: LockedConversation): void {
    const { tx, row, entries, now } = conversation;
    const wakeAt = conversation.owesTurn ? this.outbox.wakeAt(row.turn_due_at ?? now) : null;
    const owedSince = conversation.owesTurn ? (row.owed_since ?? now) : null;
    tx.send`
      WITH appended AS (
        INSERT INTO entries (conversation_id, created_at, seq, id, kind, content)
        SELECT ${row.id}, ${now}, * FROM unnest(
          ${entries.map((entry) => entry.seq)}::integer[], ${entries.map((entry) => entry.id)}::uuid[],
          ${entries.map((entry) => entry.kind)}::text[], ${entries.map((entry) => this.cipher.seal(entry.content))}::bytea[])
      )
      UPDATE conversations SET
        customer_id = ${row.customer_id}, status = ${row.status}, labels = ${row.labels}, priority = ${row.priority},
        scenario = ${row.scenario}, successor_id = ${row.successor_id}, tool_runs = ${row.tool_runs},
        pending_approvals = ${row.pending_approvals}, last_seq = ${row.last_seq}, customer_seq = ${row.customer_seq},
        answered_seq = ${row.answered_seq}, untold = ${row.untold}, turn_steps = ${row.turn_steps},
        turn_failures = ${row.turn_failures}, turn_parked_at = ${row.turn_parked_at}, turn_due_at = ${row.turn_due_at},
        owed_since = ${owedSince}, spent = ${row.spent}, trace_parent = ${row.trace_parent},
        input_tokens = ${row.input_tokens}, output_tokens = ${row.output_tokens}, had_person = ${row.had_person},
        wake_at = ${wakeAt}, updated_at = ${now}
      WHERE id = ${row.id}`;
    tx.afterCommit(() => this.live.changed(row));
  }
}

function ownedBy(caller: Caller, conversation: Conversation | undefined): Conversation {
  if (conversation?.project.id !== caller.project.id) throw Problem.notFound('conversation');
  return conversation;
}
