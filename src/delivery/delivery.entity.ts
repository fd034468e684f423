import { Column, PrimaryColumn } from 'typeorm';
import { NullableColumn, Table } from '../platform/database/table.js';

/** How far a reply that the channel has taken has got, in order. */
export const PROGRESS = ['sent', 'delivered', 'read'] as const;
export type Progress = (typeof PROGRESS)[number];

/** These are in Operations, and a person can retry them. */
export const STUCK_STATUSES = ['failed', 'held', 'unconfirmed'] as const;
export type StuckStatus = (typeof STUCK_STATUSES)[number];

export type DeliveryStatus = 'pending' | Progress | StuckStatus;

/** One reply's way to a push channel. It shares its `id` and `seq` with the message. */
@Table('deliveries')
export class Delivery {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') conversation_id!: string;
  @Column('integer') seq!: number;
  @Column('text') status!: DeliveryStatus;
  /** Failed attempts since the reply was written, or last retried by a person. */
  @Column('integer') attempts!: number;
  /** Counts what the channel has reported, so that an attempt can tell that its findings are out of date. */
  @Column('integer') news!: number;
  @NullableColumn('timestamptz') retried_at!: Date | null;
  /** A code. */
  @NullableColumn('text') error!: string | null;
  @NullableColumn('timestamptz') due_at!: Date | null;
  @NullableColumn('timestamptz') wake_at!: Date | null;
}
