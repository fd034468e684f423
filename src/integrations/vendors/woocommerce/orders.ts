import { Decimal } from 'decimal.js';
import {
  isOwner,
  money,
  noneIfMissing,
  notFound,
  orderKey,
  path,
  RECENT_ORDERS,
  type OrderSummary,
  type Owner,
  type Store,
} from '../../kit/index.js';
import { accountOf, list, showAddress, type Api, type Given, type PostalAddress } from './site.js';

export interface Order {
  id: number;
  number: string;
  status: string;
  currency: string;
  total: string;
  date_created_gmt: string;
  date_paid_gmt: string | null;
  customer_id: number;
  billing: { email: string };
  shipping: PostalAddress;
  line_items: { id: number; name: string; sku: string | null; quantity: number }[];
  refunds: { total: string }[];
}

export const UNSHIPPED = new Set(['pending', 'processing', 'on-hold']);
const NO_PURCHASE = new Set(['trash', 'checkout-draft']);

function isOwn(order: Order, owner: Owner, accountId: number | undefined): boolean {
  return (
    !NO_PURCHASE.has(order.status) && (isOwner(owner, order.billing.email) || order.customer_id === accountId)
  );
}

/** No filter finds an email: the account finds what was bought with it, and a loose search what was bought as a guest. */
async function ordersOf(
  api: Api,
  owner: Owner,
  accountId: number | undefined,
  key?: string,
): Promise<Order[]> {
  const keep = (order: Order): boolean =>
    isOwn(order, owner, accountId) && (!key || orderKey(order.number) === key);
  const filters = [
    { search: owner.email },
    ...(key ? [{ search: key }] : []),
    ...(accountId ? [{ customer: accountId }] : []),
  ];
  const lists = filters.map((filter) =>
    list<Order>(api, '/orders', { ...filter, orderby: 'date', order: 'desc' }, RECENT_ORDERS, keep),
  );
  const byId = new Map((await Promise.all(lists)).flat().map((order) => [order.id, order]));
  return [...byId.values()].sort((a, b) => b.date_created_gmt.localeCompare(a.date_created_gmt));
}

/** An order's number is its id, unless the store numbers orders its own way. */
export async function ownedOrder(api: Api, owner: Owner, number: string): Promise<Order> {
  const key = orderKey(number);
  const [account, [byId]] = await Promise.all([
    accountOf(api, owner),
    /^\d+$/.test(key) ? api.get<Order>(path`/orders/${key}`).then((order) => [order], noneIfMissing) : [],
  ]);
  if (byId && orderKey(byId.number) === key && isOwn(byId, owner, account?.id)) return byId;
  return (await ordersOf(api, owner, account?.id, key))[0] ?? notFound();
}

/** An order lists its refunds as negative amounts. */
export function refundedOf({ refunds }: Order): Decimal {
  return Decimal.sum(0, ...refunds.map(({ total }) => total)).abs();
}

function summarise({ number, status, date_created_gmt, total, currency }: Order): OrderSummary {
  return { number, status, placed_at: `${date_created_gmt}Z`, total: money(total, currency) };
}

function shippingStatus({ status }: Order): string | null {
  if (UNSHIPPED.has(status)) return 'not shipped';
  return status === 'completed' ? 'fulfilled' : null;
}

export const store: Store<Given> = {
  async order(api, owner, number) {
    const order = await ownedOrder(api, owner, number);
    return {
      ...summarise(order),
      refunded: money(refundedOf(order), order.currency),
      shipping: { status: shippingStatus(order), address: showAddress(order.shipping), parcels: [] },
      items: order.line_items.map(({ id, name, sku, quantity }) => ({ id: String(id), name, sku, quantity })),
    };
  },
  async recentOrders(api, owner) {
    const orders = await ordersOf(api, owner, (await accountOf(api, owner))?.id);
    return orders.slice(0, RECENT_ORDERS).map(summarise);
  },
};
