import {
  isOwner,
  money,
  notFound,
  orderKey,
  RECENT_ORDERS,
  shippingProgress,
  type OrderSummary,
  type Owner,
  type Store,
} from '../../kit/index.js';
import { search, showAddress, type Api, type Filter, type Given, type PostalAddress } from './site.js';

export interface Line {
  item_id: number;
  parent_item_id?: number;
  product_type: string;
  is_virtual?: number;
  name: string;
  sku: string;
  qty_ordered: number;
  qty_invoiced: number;
  qty_shipped: number;
  qty_refunded: number;
  row_invoiced: number;
  tax_invoiced: number;
  discount_invoiced: number;
  discount_tax_compensation_invoiced?: number;
  weee_tax_applied_amount?: number;
}

export interface Order {
  entity_id: number;
  increment_id: string;
  customer_email: string;
  state: string;
  status: string;
  created_at: string;
  grand_total: number;
  total_refunded?: number;
  order_currency_code: string;
  items: Line[];
  status_histories?: { comment: string | null; is_visible_on_front: number; created_at: string }[];
  extension_attributes?: {
    shipping_assignments?: { shipping: { address?: PostalAddress & { region?: string } } }[];
  };
}

interface Shipment {
  order_id: number;
  tracks: { title: string; track_number: string }[];
}

/** Magento writes UTC as "2026-11-02 09:30:00". */
export const toIso = (time: string): string => `${time.replace(' ', 'T')}Z`;

function ordersOf(api: Api, owner: Owner, wanted: number, ...where: Filter[]): Promise<Order[]> {
  return search<Order>(api, '/orders', {
    where: [['customer_email', owner.email], ...where],
    newestFirst: true,
    wanted,
    keep: ({ customer_email }) => isOwner(owner, customer_email),
  });
}

/** Customers drop the leading zeros of a number such as 000000074. */
export async function ownedOrder(api: Api, owner: Owner, number: string): Promise<Order> {
  const key = orderKey(number);
  const spellings = /^\d+$/.test(key) ? [key, key.padStart(9, '0')] : [key];
  const orders = await ordersOf(api, owner, RECENT_ORDERS, ['increment_id', spellings.join(), 'in']);
  return orders.find(({ increment_id }) => spellings.includes(orderKey(increment_id))) ?? notFound();
}

/** A configurable product or a bundle is listed again as its parts. */
export const linesOf = ({ items }: Order): Line[] => items.filter(({ parent_item_id }) => !parent_item_id);

export function ofOrder<Item extends { order_id: number }>(
  api: Api,
  route: string,
  { entity_id }: Order,
): Promise<Item[]> {
  return search<Item>(api, route, {
    where: [['order_id', entity_id]],
    keep: ({ order_id }) => order_id === entity_id,
  });
}

function summarise(order: Order): OrderSummary {
  return {
    number: order.increment_id,
    // An order that is held for review must not tell the buyer that they are suspected.
    status: order.state === 'payment_review' ? order.state : order.status,
    placed_at: toIso(order.created_at),
    total: money(order.grand_total, order.order_currency_code),
  };
}

export const store: Store<Given> = {
  async order(api, owner, number) {
    const order = await ownedOrder(api, owner, number);
    const shipments = await ofOrder<Shipment>(api, '/shipments', order);
    const address = order.extension_attributes?.shipping_assignments?.[0]?.shipping.address;
    const lines = linesOf(order);
    const progress = shippingProgress(
      lines
        .filter(({ is_virtual }) => !is_virtual)
        .map((line) => ({ quantity: line.qty_ordered - line.qty_refunded, shipped: line.qty_shipped })),
    );
    return {
      ...summarise(order),
      refunded: money(order.total_refunded ?? 0, order.order_currency_code),
      shipping: {
        status: order.state === 'complete' && shipments.length > 0 ? 'shipped' : progress,
        address: address ? showAddress(address, address.region) : null,
        parcels: shipments.flatMap(({ tracks }) =>
          tracks.map(({ title, track_number }) => ({ carrier: title, tracking_number: track_number })),
        ),
      },
      items: lines.map(({ item_id, name, sku, qty_ordered }) => ({
        id: String(item_id),
        name,
        sku,
        quantity: qty_ordered,
      })),
    };
  },
  recentOrders: async (api, owner) => (await ordersOf(api, owner, RECENT_ORDERS)).map(summarise),
};
