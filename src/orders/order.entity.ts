import { Column, PrimaryColumn } from 'typeorm';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';
import type { Order } from './order.schema.js';

@Table('orders')
export class OrderRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('bytea') number_digest!: Buffer;
  @Column('bytea', { array: true }) buyer_digests!: Buffer[];
  /** Set once the buyer has moved on from the address that the order names. */
  @NullableColumn('uuid') customer_id!: string | null;
  @SealedColumn() content!: Sealed<Order>;
  @Column('timestamptz') placed_at!: Date;
  @Column('timestamptz') updated_at!: Date;
}
