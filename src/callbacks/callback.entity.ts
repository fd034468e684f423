import { Column, PrimaryColumn } from 'typeorm';
import type { Sealed } from '../platform/crypto/cipher.js';
import { SealedColumn, Table } from '../platform/database/table.js';
import type { CallbackRequest, CallbackStatus } from './callback.schema.js';

@Table('callbacks')
export class CallbackRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') customer_id!: string;
  @Column('uuid') conversation_id!: string;
  @Column('text') status!: CallbackStatus;
  @SealedColumn() content!: Sealed<CallbackRequest>;
  @Column('timestamptz') created_at!: Date;
}
