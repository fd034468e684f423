import { Column, PrimaryColumn } from 'typeorm';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';

/** A POST that is still owed. The row is deleted once the receiver has it. */
@Table('notifications')
export class Notification {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') conversation_id!: string;
  /** The configuration that holds the URL, as in its route: `webhooks/slack`, `agents/support`. */
  @Column('text') destination!: string;
  @SealedColumn() payload!: Sealed<object>;
  @Column('integer') attempts!: number;
  /** When to send it, or when a worker's claim on it runs out. Null once it has failed for good. */
  @NullableColumn('timestamptz') due_at!: Date | null;
}
