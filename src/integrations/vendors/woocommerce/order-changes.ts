import { Decimal } from 'decimal.js';
import { z } from 'zod';
import {
  ADD_ORDER_NOTE,
  byOrderNumber,
  CHANGE_ADDRESS,
  formatAddress,
  formatMoney,
  money,
  path,
  refundOutOf,
  refuse,
  requireSameCountry,
  textToHtml,
  VendorError,
  type Owner,
} from '../../kit/index.js';
import { ownedOrder, refundedOf, UNSHIPPED, type Order } from './orders.js';
import { showAddress, write, type Api, type PostalAddress } from './site.js';

async function unshippedOrder(api: Api, owner: Owner, number: string): Promise<Order> {
  const order = await ownedOrder(api, owner, number);
  return UNSHIPPED.has(order.status) ? order : refuse(`It is too late: the order is "${order.status}".`);
}

export const changeOperations = [
  write({
    name: 'refund_order',
    title: 'Refund order',
    description: 'Refunds part or all of a paid order through its payment gateway, without restocking.',
    input: byOrderNumber.extend({
      amount: z.number().positive().describe("In the order's currency, such as 12.5"),
    }),
    boundTo: ['email'],
    async prepare(api, { order_number, amount }, customer) {
      const order = await ownedOrder(api, customer, order_number);
      if (!order.date_paid_gmt) refuse('The order has not been paid.');
      const left = money(new Decimal(order.total).minus(refundedOf(order)), order.currency);
      const refund = refundOutOf(left, amount);
      return {
        summary: `Refund ${formatMoney(refund)} of order ${order.number}`,
        money: refund,
        plan: { id: order.id, refund },
      };
    },
    // The 500 of a refused refund stays in doubt, because a gateway that timed out gives the same one.
    async send(api, { id, refund }) {
      const { refunded_payment } = await api.post<{ refunded_payment?: boolean }>(
        path`/orders/${id}/refunds`,
        {
          json: { amount: String(refund.amount), api_refund: true, api_restock: false },
        },
      );
      if (!refunded_payment) throw new VendorError('unclear', 'The gateway did not confirm the refund.');
      return { refunded: formatMoney(refund) };
    },
  }),
  write({
    name: 'cancel_order',
    title: 'Cancel order',
    description:
      'Cancels an order that has not shipped. It pays nothing back: for that, use refund_order as well.',
    input: byOrderNumber,
    boundTo: ['email'],
    async prepare(api, { order_number }, customer) {
      const { id, number } = await unshippedOrder(api, customer, order_number);
      return { summary: `Cancel order ${number}, without a refund`, plan: { id } };
    },
    async send(api, { id }) {
      const { status } = await api.send<Order>('PUT', path`/orders/${id}`, { json: { status: 'cancelled' } });
      if (status !== 'cancelled') throw new VendorError('unclear', 'The order does not show as cancelled.');
      return { status, refunded: false };
    },
  }),
  write({
    ...CHANGE_ADDRESS,
    async prepare(api, { order_number, address }, customer) {
      const order = await unshippedOrder(api, customer, order_number);
      requireSameCountry(order.shipping.country, address);
      const { line1, line2, region, postal_code, country_code, ...same } = address;
      const shipping: PostalAddress = {
        ...same,
        address_1: line1,
        address_2: line2,
        state: region,
        postcode: postal_code,
        country: country_code,
      };
      return {
        summary: `Ship order ${order.number} to ${formatAddress(address)}`,
        plan: { id: order.id, shipping },
      };
    },
    async send(api, { id, shipping }) {
      const order = await api.send<Order>('PUT', path`/orders/${id}`, { json: { shipping } });
      return { ships_to: showAddress(order.shipping) };
    },
  }),
  write({
    ...ADD_ORDER_NOTE,
    async prepare(api, { order_number, note }, customer) {
      const { id, number } = await ownedOrder(api, customer, order_number);
      return { summary: `Add a note to order ${number}: ${note}`, plan: { id, note } };
    },
    async send(api, { id, note }) {
      const added = await api.post<{ id?: number }>(path`/orders/${id}/notes`, {
        json: { note: textToHtml(note), customer_note: false },
      });
      if (!added.id) throw new VendorError('unclear');
      return { added: true };
    },
  }),
];
