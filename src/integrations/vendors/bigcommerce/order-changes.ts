import { z } from 'zod';
import {
  addressSchema,
  byOrderNumber,
  CHANGE_ADDRESS,
  formatAddress,
  path,
  refuse,
  requireSameCountry,
  VendorError,
  type Owner,
} from '../../kit/index.js';
import { write, type Api } from './account.js';
import {
  destinationsOf,
  ownedOrder,
  showDestination,
  STATUS,
  type Destination,
  type Order,
} from './orders.js';

/** Pending, and awaiting payment, shipment or fulfilment. */
const UNSHIPPED = new Set([1, 7, 9, 11]);

async function unshippedOrder(api: Api, owner: Owner, number: string): Promise<Order> {
  const order = await ownedOrder(api, owner, number);
  return UNSHIPPED.has(order.status_id)
    ? order
    : refuse(`Only staff can change an order that is "${order.status}".`);
}

export const changeOperations = [
  write({
    name: 'cancel_order',
    title: 'Cancel order',
    description:
      'Cancels an order that has not shipped. It pays nothing back: for that, use refund_order instead.',
    input: byOrderNumber,
    boundTo: ['email'],
    async prepare(api, { order_number }, customer) {
      const { id } = await unshippedOrder(api, customer, order_number);
      return { summary: `Cancel order ${id}, without a refund`, plan: { id } };
    },
    async send(api, { id }) {
      const order = await api.send<Order>('PUT', path`/v2/orders/${id}`, {
        json: { status_id: STATUS.cancelled },
      });
      if (order.status_id !== STATUS.cancelled)
        throw new VendorError('unclear', 'The order does not show as cancelled.');
      return { status: order.status, refunded: false };
    },
  }),
  write({
    ...CHANGE_ADDRESS,
    input: byOrderNumber.extend({
      address: addressSchema.extend({
        region: z.string().trim().max(200).default('').describe('The full name of the state or province'),
      }),
    }),
    async prepare(api, { order_number, address }, customer) {
      const order = await unshippedOrder(api, customer, order_number);
      const [old, another] = await destinationsOf(api, order);
      if (!old || another) refuse('The order does not go to exactly one address.');
      requireSameCountry(old.country_iso2, address);
      const { line1, line2, region, postal_code, country_code, ...same } = address;
      const json = {
        ...same,
        street_1: line1,
        street_2: line2,
        state: region,
        zip: postal_code,
        country: old.country,
        country_iso2: country_code,
      };
      return {
        summary: `Ship order ${order.id} to ${formatAddress(address)}`,
        plan: { id: order.id, addressId: old.id, json },
      };
    },
    async send(api, { id, addressId, json }) {
      const saved = await api.send<Destination>(
        'PUT',
        path`/v2/orders/${id}/shipping_addresses/${addressId}`,
        { json },
      );
      if (saved.id !== addressId) throw new VendorError('unclear');
      return { ships_to: showDestination(saved) };
    },
  }),
];
