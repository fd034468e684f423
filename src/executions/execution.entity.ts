import { Column, PrimaryColumn } from 'typeorm';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';
import type { ExecutionStatus } from './lifecycle.js';
import type { Arguments, Effect, Prepared } from './tool.js';

export const DECISIONS = [
  'refused',
  'allowed',
  'auto_approved',
  'approval_required',
  'possible_duplicate',
] as const;
export type Decision = (typeof DECISIONS)[number];

/** The call as it was made, and enough of its tool to show it after the tool has changed. */
export interface ExecutionRequest {
  title: string;
  arguments: Arguments;
  sensitive: string[];
  internal?: boolean;
  prepared?: Prepared;
  /** What an approver wants the customer to hear. */
  customerMessage?: string;
}

/** One tool call, from the model's request to its outcome. */
@Table('executions')
export class Execution {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') conversation_id!: string;
  @Column('uuid') customer_id!: string;
  /** The entry that holds the model's message, and this call's place in it. */
  @Column('integer') step_seq!: number;
  @Column('integer') position!: number;
  @NullableColumn('text') scenario!: string | null;
  @Column('text') tool!: string;
  @Column('text') effect!: Effect;
  @Column('text') status!: ExecutionStatus;
  /** What the gate decided. */
  @Column('text') decision!: Decision;
  /** A code. */
  @NullableColumn('text') error!: string | null;

  @SealedColumn() request!: Sealed<ExecutionRequest>;
  /** The model's one result for this call. Null while the turn waits for it; a later outcome is an entry. */
  @SealedColumn({ nullable: true }) result!: Sealed<string> | null;
  @SealedColumn({ nullable: true }) response!: Sealed<unknown> | null;
  /** A digest of what was shown: customer, arguments, amount and destination. */
  @NullableColumn('bytea') pin!: Buffer | null;
  @NullableColumn('bytea') duplicate_digest!: Buffer | null;
  /** The same, of the arguments with their spelling evened out. */
  @NullableColumn('bytea') lookalike_digest!: Buffer | null;

  @Column('integer') attempts!: number;
  /** Names the attempt that may finish the row. */
  @NullableColumn('uuid') attempt_token!: string | null;
  /** An attempt before the current one may have landed, so only a success can end the doubt. */
  @Column('boolean') in_doubt!: boolean;
  /** A late answer contradicts how a person settled it. */
  @Column('boolean') contested!: boolean;
  @NullableColumn('uuid') settled_by!: string | null;
  @NullableColumn('integer') duration_ms!: number | null;

  /** For a call under approval: it may wait for a decision, and then for a free slot, until this time. */
  @NullableColumn('timestamptz') deadline!: Date | null;
  /** When to look at it next. For a running write, also the time by which the request must have left. */
  @NullableColumn('timestamptz') due_at!: Date | null;
  @NullableColumn('timestamptz') wake_at!: Date | null;
  @NullableColumn('timestamptz') started_at!: Date | null;
  @NullableColumn('timestamptz') finished_at!: Date | null;
  @Column('timestamptz') created_at!: Date;
}

export function neededPerson({ decision }: Pick<Execution, 'decision'>): boolean {
  return decision === 'approval_required' || decision === 'possible_duplicate';
}
