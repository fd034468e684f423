import { z } from 'zod';
import { DAY_MS } from '../../../platform/time.js';
import { collect, isOwner, path, refuse, requireOwner, VendorError, type Owner } from '../../kit/index.js';
import { read, write, type Api } from './account.js';
import { showShipment, type Recipient, type Shipment } from './shipments.js';

interface Order {
  id: number;
  order_number?: string;
  status: string;
  purchase_date?: string | null;
  recipient?: Recipient;
  products?: { sku?: string; quantity: number }[];
  shipments?: Shipment[];
}

interface Cancellation {
  status?: string;
  canceled_shipment_results?: { shipment_id: number; is_success: boolean; reason?: string }[];
}

const byId = z.strictObject({
  order_id: z.int().positive().describe("ShipBob's id from find_orders, not the order number"),
});

function show({ id, order_number, status, purchase_date, products, shipments }: Order): object {
  return {
    id,
    order_number,
    status,
    ordered_at: purchase_date,
    items: products?.map(({ sku, quantity }) => ({ sku, quantity })),
    shipments: shipments?.map(showShipment),
  };
}

async function owned(api: Api, owner: Owner, id: number): Promise<Order> {
  const order = await api.get<Order>(path`/order/${id}`);
  requireOwner(owner, order.recipient?.email);
  return order;
}

/** From the day before to two days after, for time zones and the delay until ShipBob has the order. */
function around(day: string): object {
  const at = (days: number): string => new Date(Date.parse(day) + days * DAY_MS).toISOString();
  return { StartDate: at(-1), EndDate: at(3) };
}

export const orderOperations = [
  read({
    name: 'find_orders',
    title: 'Find warehouse orders',
    description:
      "Orders addressed to the customer, with their shipments. Give reference_id if you have it. Otherwise only 500 of the shop's orders around ordered_on, or of the last 30 days, are searched, so finding none proves nothing.",
    input: z.strictObject({
      reference_id: z.string().min(1).max(300).optional().describe("The store's own id of the order"),
      ordered_on: z.iso.date().optional(),
    }),
    boundTo: ['email'],
    async run(api, { reference_id, ordered_on }, customer) {
      const period = ordered_on
        ? around(ordered_on)
        : { StartDate: new Date(Date.now() - 30 * DAY_MS).toISOString() };
      const orders = await collect(10, async (page: number = 1) => {
        const { body, headers } = await api.request('GET', '/order', {
          query: { ...(reference_id ? { ReferenceIds: reference_id } : period), Limit: 100, Page: page },
        });
        return {
          items: (body as Order[]).filter(({ recipient }) => isOwner(customer, recipient?.email)),
          next: headers['next-page'] ? page + 1 : undefined,
        };
      });
      return orders.map(show);
    },
  }),
  read({
    name: 'get_order',
    title: 'Get warehouse order',
    description: 'One order with its shipments. For where a parcel is now, use track_shipment.',
    input: byId,
    boundTo: ['email'],
    run: async (api, { order_id }, customer) => show(await owned(api, customer, order_id)),
  }),
  write({
    name: 'cancel_order',
    title: 'Cancel warehouse order',
    description:
      'Stops an order from being shipped. It refunds nothing, and does not cancel the order in the store.',
    input: byId,
    boundTo: ['email'],
    async prepare(api, { order_id }, customer) {
      const { id, order_number, status } = await owned(api, customer, order_id);
      if (['Fulfilled', 'PartiallyFulfilled', 'Cancelled'].includes(status))
        refuse(`The order is already ${status}.`);
      return { summary: `Stop the shipping of order ${order_number ?? id}, without a refund`, plan: { id } };
    },
    async send(api, { id }) {
      const { status, canceled_shipment_results: results } = await api.post<Cancellation>(
        path`/order/${id}:cancel`,
      );
      if (status === 'Success') return { id, status: 'Cancelled' };
      const reasons = (results ?? [])
        .filter(({ is_success }) => !is_success)
        .map(
          ({ shipment_id, reason }) =>
            `Shipment ${shipment_id} was not cancelled: ${reason ?? 'no reason given'}`,
        )
        .join('; ');
      if (status === 'Failure') refuse(reasons);
      // A partial success is neither done nor undone, so a person must look.
      throw new VendorError('unclear', reasons);
    },
  }),
];
