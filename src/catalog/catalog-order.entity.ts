import { Column, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import type { Sealed } from '../platform/crypto/cipher.js';
import { SealedColumn, Table } from '../platform/database/table.js';
import { timestampSchema } from '../platform/http/validation.js';

export const orderStatusSchema = z.enum(['awaiting_payment', 'paid', 'fulfilled', 'expired', 'cancelled']);

const contentSchema = z.object({
  items: z.array(z.object({ sku: z.string(), name: z.string(), quantity: z.int(), unit_price: z.number() })),
  total: z.number(),
  currency: z.string(),
  delivery_details: z.string().optional(),
});
/** With the prices of the moment at which it was placed. */
export type OrderContent = z.output<typeof contentSchema>;

export const catalogOrderSchema = contentSchema.extend({
  id: z.uuid().describe("Its payment's id too"),
  number: z.string(),
  customer_id: z.uuid(),
  status: orderStatusSchema,
  placed_at: timestampSchema,
});
export type CatalogOrderView = z.output<typeof catalogOrderSchema>;

@Table('catalog_orders')
export class CatalogOrder {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') customer_id!: string;
  @Column('uuid') conversation_id!: string;
  @Column('text') number!: string;
  @Column('text') status!: z.output<typeof orderStatusSchema>;
  @SealedColumn() content!: Sealed<OrderContent>;
  @Column('timestamptz') created_at!: Date;
}
