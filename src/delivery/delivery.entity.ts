import { Column, PrimaryColumn } from 'typeorm';
import { NullableColumn, Table } from '../platform/database/table.js';

export type DeliveryStatus = 'pending' | 'delivered' | 'failed';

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
  /** A code. */
  @NullableColumn('text') error!: string | null;
  @NullableColumn('timestamptz') due_at!: Date | null;
  @NullableColumn('timestamptz') wake_at!: Date | null;
}
