import { z } from 'zod';
import { IDENTIFIERS } from '../customers/customer.js';
import { customerClaimSchema } from '../customers/customer.schema.js';
import { timestampSchema } from '../platform/http/validation.js';

const line = z.string().trim().min(1).max(500);
const money = z.number().min(0);

const buyerSchema = customerClaimSchema
  .pick({ external_id: true, email: true, phone: true })
  .refine((buyer) => IDENTIFIERS.some((kind) => buyer[kind]), 'needs an external_id, email or phone');

const itemSchema = z.strictObject({
  name: line,
  sku: line.nullish(),
  quantity: z.number().positive().default(1),
  unit_price: money.nullish(),
});

const shippingSchema = z.strictObject({
  status: line.nullish(),
  carrier: line.nullish(),
  tracking_number: line.nullish(),
  tracking_url: z.httpUrl().max(1000).nullish(),
  estimated_delivery: line.nullish(),
  address: line.nullish(),
});

/** An order in the shape that every source gives it. Its buyer may read all of it. */
export const orderContentSchema = z.strictObject({
  customer: buyerSchema.describe('The order belongs to whoever has verified one of these'),
  status: line,
  items: z.array(itemSchema).max(1000).default([]),
  total: money.nullish(),
  currency: z
    .string()
    .regex(/^[A-Za-z]{3}$/, 'must be a three-letter code, such as "EUR"')
    .nullish(),
  shipping: shippingSchema.nullish(),
  placed_at: z.iso.datetime({ offset: true }).nullish(),
});
export type OrderContent = z.output<typeof orderContentSchema>;
export type Order = OrderContent & { number: string };

export const orderSchema = z.object({
  ...orderContentSchema.shape,
  number: z.string(),
  customer: z.partialRecord(z.enum(IDENTIFIERS), z.string()),
  updated_at: timestampSchema,
});
export type OrderView = Order & { updated_at: string };
