import { Column, PrimaryColumn } from 'typeorm';
import type { Priority } from '../conversations/conversation.entity.js';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';
import type { TicketStatus, TicketView } from './ticket.schema.js';

@Table('tickets')
export class TicketRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') customer_id!: string;
  @NullableColumn('uuid') conversation_id!: string | null;
  @Column('text') status!: TicketStatus;
  @Column('text') priority!: Priority;
  @SealedColumn() content!: Sealed<Pick<TicketView, 'subject' | 'description' | 'follow_ups'>>;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}
