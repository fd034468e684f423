import { setTimeout as sleep } from 'node:timers/promises';
import {
  byOrderNumber,
  CHANGE_ADDRESS,
  formatAddress,
  formatMoney,
  refuse,
  requireSameCountry,
  VendorError,
  type Owner,
} from '../../kit/index.js';
import { inWords, ownedOrder, type Order } from './orders.js';
import { ask, presented, write, type Api } from './shop.js';
import { refuseOn, type UserErrors } from './user-errors.js';

const UNSHIPPED = new Set(['UNFULFILLED', 'OPEN', 'ON_HOLD', 'SCHEDULED']);
const JOB_WAITS_MS = [0, 250, 500, 1000, 2000, 4000];

const CANCEL = `mutation Cancel($id: ID!) {
  orderCancel(orderId: $id, reason: CUSTOMER, restock: true, notifyCustomer: true, refundMethod: { originalPaymentMethodsRefund: true }) {
    job { id }
    orderCancelUserErrors { message }
  }
}`;
const JOB = 'query Job($id: ID!) { job(id: $id) { done } }';
const CANCELLED = 'query Cancelled($id: ID!) { order(id: $id) { cancelledAt } }';
const UPDATE =
  'mutation Update($input: OrderInput!) { orderUpdate(input: $input) { userErrors { message } } }';

async function unshippedOrder(api: Api, owner: Owner, number: string): Promise<Order> {
  const order = await ownedOrder(api, owner, number);
  if (order.cancelledAt) refuse('The order has been cancelled.');
  if (!UNSHIPPED.has(order.displayFulfillmentStatus))
    refuse(`It is too late: the order's shipping is "${inWords(order.displayFulfillmentStatus)}".`);
  return order;
}

async function waitForJob(api: Api, id: string): Promise<void> {
  for (const wait of JOB_WAITS_MS) {
    await sleep(wait);
    if ((await ask<{ job: { done: boolean } | null }>(api, JOB, { id })).job?.done) return;
  }
}

export const changeOperations = [
  write({
    name: 'cancel_order',
    title: 'Cancel order',
    description:
      'Cancels an order that has not shipped, restocks it and refunds all that was paid. This cannot be undone. After shipping, use refund_order.',
    input: byOrderNumber,
    boundTo: ['email'],
    async prepare(api, { order_number }, customer) {
      const { id, name, netPaymentSet } = await unshippedOrder(api, customer, order_number);
      const paid = presented(netPaymentSet);
      return {
        summary: `Cancel order ${name} and refund ${formatMoney(paid)}`,
        money: paid,
        plan: { id, paid },
      };
    },
    async send(api, { id, paid }) {
      const { orderCancel } = await ask<{
        orderCancel: { job: { id: string }; orderCancelUserErrors: UserErrors };
      }>(api, CANCEL, { id });
      refuseOn(orderCancel.orderCancelUserErrors);
      await waitForJob(api, orderCancel.job.id);
      const { order } = await ask<{ order: { cancelledAt: string | null } }>(api, CANCELLED, { id });
      if (!order.cancelledAt)
        throw new VendorError('unclear', 'The cancellation was accepted, but does not show yet.');
      return { cancelled_at: order.cancelledAt, refund: formatMoney(paid) };
    },
  }),
  write({
    ...CHANGE_ADDRESS,
    async prepare(api, { order_number, address }, customer) {
      const { id, name, shippingAddress: old } = await unshippedOrder(api, customer, order_number);
      requireSameCountry(old?.countryCodeV2, address);
      const shippingAddress = {
        firstName: address.first_name,
        lastName: address.last_name,
        company: address.company,
        address1: address.line1,
        address2: address.line2,
        city: address.city,
        provinceCode: address.region || null,
        zip: address.postal_code,
        countryCode: address.country_code,
        // The whole address is overwritten.
        phone: old?.phone,
      };
      const shown = formatAddress(address);
      return { summary: `Ship order ${name} to ${shown}`, plan: { input: { id, shippingAddress }, shown } };
    },
    async send(api, { input, shown }) {
      refuseOn(
        (await ask<{ orderUpdate: { userErrors: UserErrors } }>(api, UPDATE, { input })).orderUpdate
          .userErrors,
      );
      return { ships_to: shown };
    },
  }),
];
