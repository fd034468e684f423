import { Column, PrimaryColumn } from 'typeorm';
import { NullableColumn, Table } from '../platform/database/table.js';

export const OPERATION_KINDS = [
  'failed_reply',
  'unconfirmed_reply',
  'failed_notification',
  'unknown_outcome',
  'ageing_approval',
  'waiting_for_person',
  'model_outage',
  'broken_credentials',
  'held_tool',
  'unexpected_payment',
  'failed_errand',
] as const;
export type OperationKind = (typeof OPERATION_KINDS)[number];

/** Something that needs a person. */
@Table('operations')
export class Operation {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('text') kind!: OperationKind;
  /** The id or name of what to act on: a reply, an execution, an approval, a conversation, a tool. */
  @Column('text') subject!: string;
  @NullableColumn('uuid') conversation_id!: string | null;
  /** The tool, channel or agent that it came from. Faults with the same source and reason form a group. */
  @Column('text') source!: string;
  /** A code. */
  @Column('text') reason!: string;
  /** In the future for an item that only matters if it is still open by then. */
  @Column('timestamptz') opened_at!: Date;
  @NullableColumn('timestamptz') closed_at!: Date | null;
}
