import {
  isOwner,
  money,
  notFound,
  oneLine,
  orderKey,
  path,
  RECENT_ORDERS,
  shippingProgress,
  type OrderSummary,
  type Owner,
  type Store,
} from '../../kit/index.js';
import { list, type Api, type Given } from './account.js';

export interface Order {
  id: number;
  status: string;
  status_id: number;
  date_created: string;
  total_inc_tax: string;
  refunded_amount: string;
  /** What the shopper pays in. `currency_code` is only what prices were displayed in. */
  default_currency_code: string;
  billing_address: { email: string };
}

interface Line {
  id: number;
  name: string;
  sku: string;
  type: string;
  quantity: number;
  quantity_shipped: number;
  quantity_refunded: number;
}

export type Destination = { id: number; cost_ex_tax: string } & Record<
  | 'first_name'
  | 'last_name'
  | 'company'
  | 'street_1'
  | 'street_2'
  | 'city'
  | 'state'
  | 'zip'
  | 'country'
  | 'country_iso2',
  string
>;

type Shipment = Record<
  'tracking_number' | 'tracking_carrier' | 'tracking_link' | 'generated_tracking_link',
  string
>;

export const STATUS = { abandoned: 0, shipped: 2, cancelled: 5, completed: 10 };

const isOwn = (owner: Owner, order: Order): boolean =>
  order.status_id !== STATUS.abandoned && isOwner(owner, order.billing_address.email);

export async function ownedOrder(api: Api, owner: Owner, number: string): Promise<Order> {
  const id = orderKey(number);
  if (!/^\d{1,10}$/.test(id)) notFound();
  const order = await api.get<Order>(path`/v2/orders/${id}`);
  return isOwn(owner, order) ? order : notFound();
}

export const linesOf = (api: Api, { id }: Order): Promise<Line[]> =>
  list(api, path`/v2/orders/${id}/products`);

export const destinationsOf = (api: Api, { id }: Order): Promise<Destination[]> =>
  list(api, path`/v2/orders/${id}/shipping_addresses`);

export function showDestination(to: Destination): string {
  return oneLine(
    `${to.first_name} ${to.last_name}`,
    to.company,
    to.street_1,
    to.street_2,
    to.city,
    to.state,
    to.zip,
    to.country_iso2,
  );
}

function summarise(order: Order): OrderSummary {
  return {
    number: String(order.id),
    status: order.status,
    placed_at: new Date(order.date_created).toISOString(),
    total: money(order.total_inc_tax, order.default_currency_code),
  };
}

/** Staff can mark an order as shipped without recording a shipment. */
function shippingStatus({ status_id }: Order, lines: Line[]): string {
  if (status_id === STATUS.shipped) return 'shipped';
  if (status_id === STATUS.completed) return 'fulfilled';
  return shippingProgress(
    lines
      .filter(({ type }) => type === 'physical')
      .map((line) => ({ quantity: line.quantity - line.quantity_refunded, shipped: line.quantity_shipped })),
  );
}

export const store: Store<Given> = {
  async order(api, owner, number) {
    const order = await ownedOrder(api, owner, number);
    const [lines, destinations, shipments] = await Promise.all([
      linesOf(api, order),
      destinationsOf(api, order),
      list<Shipment>(api, path`/v2/orders/${order.id}/shipments`),
    ]);
    return {
      ...summarise(order),
      refunded: money(order.refunded_amount, order.default_currency_code),
      shipping: {
        status: shippingStatus(order, lines),
        address: destinations.map(showDestination).join('; ') || null,
        parcels: shipments.map((shipment) => ({
          carrier: shipment.tracking_carrier,
          tracking_number: shipment.tracking_number,
          tracking_url: shipment.tracking_link || shipment.generated_tracking_link,
        })),
      },
      items: lines.map(({ id, name, sku, quantity }) => ({ id: String(id), name, sku, quantity })),
    };
  },
  async recentOrders(api, owner) {
    const query = { email: owner.email, sort: 'date_created:desc' };
    return (await list<Order>(api, '/v2/orders', query, RECENT_ORDERS, (order) => isOwn(owner, order))).map(
      summarise,
    );
  },
};
