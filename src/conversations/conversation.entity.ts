import { Column, PrimaryColumn } from 'typeorm';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';
import type { Mock } from './mock.js';

export const CONVERSATION_STATUSES = ['active', 'human', 'resolved'] as const;
export type ConversationStatus = (typeof CONVERSATION_STATUSES)[number];

export const PRIORITIES = ['low', 'normal', 'high', 'urgent'] as const;
export type Priority = (typeof PRIORITIES)[number];

@Table('conversations')
export class ConversationRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') customer_id!: string;
  @Column('text') agent!: string;
  @Column('text') channel!: string;
  @SealedColumn() metadata!: Sealed<Record<string, unknown>>;
  @Column('text') status!: ConversationStatus;
  @Column('text', { array: true }) labels!: string[];
  @Column('text') priority!: Priority;
  @NullableColumn('text') scenario!: string | null;
  /** Its writes are not carried out, and nothing outside it hears of it. */
  @Column('boolean') simulated!: boolean;
  /** Set when a saved test plays it: these answer in place of its tools, reads included. */
  @SealedColumn({ nullable: true }) mocks!: Sealed<Mock[]> | null;
  /** The ids of the approvals that wait, kept here to spare each turn a query. */
  @Column('uuid', { array: true }) pending_approvals!: string[];
  /** Where the customer's messages go once this conversation is resolved. */
  @NullableColumn('uuid') successor_id!: string | null;
  @Column('jsonb') tool_runs!: Record<string, number>;

  /** The newest entry. A draft that was begun before it is discarded. */
  @Column('integer') last_seq!: number;
  /** The customer's newest message. */
  @Column('integer') customer_seq!: number;
  /** Every message up to here has been answered. */
  @Column('integer') answered_seq!: number;
  /** Retention has removed every entry up to here. */
  @NullableColumn('integer') cleared_seq!: number | null;
  /** Outcomes that the customer has yet to hear, in plain words that can be sent without a model. */
  @SealedColumn({ nullable: true }) untold!: Sealed<string[]> | null;

  @Column('integer') turn_steps!: number;
  /** Model calls in a row that came to nothing. */
  @Column('integer') turn_failures!: number;
  /** When the turn began to wait out a model outage. */
  @NullableColumn('timestamptz') turn_parked_at!: Date | null;
  @NullableColumn('timestamptz') turn_due_at!: Date | null;
  @NullableColumn('timestamptz') owed_since!: Date | null;
  @Column('jsonb') spent!: { day?: string; turns?: number; tokens?: number };
  // The overview reads these three, which outlive what retention removes.
  @Column('float8') input_tokens!: number;
  @Column('float8') output_tokens!: number;
  @Column('boolean') had_person!: boolean;
  /** The trace of the request that last woke the workflow. Its model and tool steps join it. */
  @NullableColumn('text') trace_parent!: string | null;
  /** Set while a turn is owed: the outbox wakes the workflow if it is still set by then. */
  @NullableColumn('timestamptz') wake_at!: Date | null;

  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}
