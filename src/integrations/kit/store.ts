import { z } from 'zod';
import type { Address } from './address.js';
import type { Credentials } from './connector.js';
import { formatMoney, type Money } from './money.js';
import { operationsFor, type Operation, type Owner } from './operation.js';
import { orderNumberSchema } from './order-number.js';
import type { VendorApi } from './vendor-api.js';
import { refuse } from './vendor-error.js';

export const RECENT_ORDERS = 10;

export interface OrderSummary {
  number: string;
  status: string;
  placed_at: string;
  total: Money;
}

export interface Parcel {
  carrier?: string | null;
  tracking_number?: string | null;
  tracking_url?: string | null;
  estimated_delivery?: string | null;
}

export interface OrderItem {
  id: string;
  name: string;
  sku: string | null;
  quantity: number;
}

export interface StoreOrder extends OrderSummary {
  refunded: Money;
  /** A guest may see `status`, so it says nothing of payment. */
  shipping: { status: string | null; address: string | null; parcels: Parcel[] };
  items: OrderItem[];
}

/** What `lookup_order` needs of a store. Neither method returns anything but the owner's orders. */
export interface Store<Given extends Credentials> {
  /** `number` is as the customer typed it. Throws `not_found` for a missing order and for someone else's alike. */
  order(api: VendorApi<Given>, owner: Owner, number: string): Promise<StoreOrder>;
  /** Newest first. */
  recentOrders(api: VendorApi<Given>, owner: Owner): Promise<OrderSummary[]>;
}

export const byOrderNumber = z.strictObject({
  order_number: orderNumberSchema.describe('As the customer wrote it, or from list_orders'),
});

export const refundItemsSchema = z
  .array(z.strictObject({ item_id: z.string().describe('From get_order'), quantity: z.int().min(1) }))
  .max(100)
  .refine(
    (items) => new Set(items.map(({ item_id }) => item_id)).size === items.length,
    'must name each item once',
  );

export const itemsAndShipping = byOrderNumber
  .extend({
    items: refundItemsSchema.default([]),
    shipping: z.boolean().default(false).describe('Whether to refund the cost of shipping'),
  })
  .refine(({ items, shipping }) => items.length > 0 || shipping, {
    path: ['items'],
    error: 'needs an item, unless shipping is refunded',
  });
export type ItemsAndShipping = z.output<typeof itemsAndShipping>;

/** The order's lines that a refund names. Refuses more of one than is left to refund. */
export function linesToRefund<Line extends { id: string; name: string; refundable: number }>(
  lines: Line[],
  wanted: z.output<typeof refundItemsSchema>,
): (Line & { quantity: number })[] {
  return wanted.map(({ item_id, quantity }) => {
    const line = lines.find(({ id }) => id === item_id) ?? refuse(`The order has no item ${item_id}.`);
    if (quantity > line.refundable) refuse(`Only ${line.refundable} of ${line.name} can be refunded.`);
    return { ...line, quantity };
  });
}

export function refundSummary(
  amount: Money,
  number: string,
  lines: Pick<OrderItem, 'name' | 'quantity'>[],
  shipping: boolean,
): string {
  const parts = [
    ...lines.map(({ name, quantity }) => `${quantity} × ${name}`),
    ...(shipping ? ['shipping'] : []),
  ];
  return `Refund ${formatMoney(amount)} of order ${number} for ${parts.join(', ')}`;
}

/** A store does not work out shipping and tax again when an address changes. */
export function requireSameCountry(current: string | null | undefined, { country_code }: Address): void {
  if (!current) refuse('The order has no shipping address.');
  if (current !== country_code) refuse('Only staff can send an order to another country.');
}

export function shippingProgress(items: { quantity: number; shipped: number }[]): string {
  if (items.every(({ shipped }) => shipped === 0)) return 'not shipped';
  return items.every(({ quantity, shipped }) => shipped >= quantity) ? 'shipped' : 'partly shipped';
}

/** The two reads that every store has. */
export function orderReads<Given extends Credentials>(store: Store<Given>): Operation<Given>[] {
  const { read } = operationsFor<Given>();
  return [
    read({
      name: 'list_orders',
      title: 'List orders',
      description:
        "The customer's latest orders, with status and total. For items and shipping, use get_order.",
      input: z.strictObject({}),
      boundTo: ['email'],
      run: async (api, _, customer) =>
        (await store.recentOrders(api, customer)).map((order) => ({
          ...order,
          total: formatMoney(order.total),
        })),
    }),
    read({
      name: 'get_order',
      title: 'Get order',
      description: "One of the customer's orders, with its items, its shipping and what was refunded.",
      input: byOrderNumber,
      boundTo: ['email'],
      async run(api, { order_number }, customer) {
        const order = await store.order(api, customer, order_number);
        return { ...order, total: formatMoney(order.total), refunded: formatMoney(order.refunded) };
      },
    }),
  ];
}
