import { Decimal } from 'decimal.js';
import { z } from 'zod';
import {
  decimalsOf,
  formatMoney,
  money,
  path,
  refundOutOf,
  refuse,
  requireOwner,
  type Owner,
} from '../../kit/index.js';
import { customerOf, list, read, recordId, write, type Api } from './account.js';
import { bySubscription, named, ownedSubscription, type Subscription } from './subscriptions.js';

/** What charges and orders have in common. */
interface Billed {
  id: number;
  customer: { id: number; email: string };
  status: string;
  scheduled_at: string;
  total_price: string;
  currency: string;
}

interface Charge extends Billed {
  total_refunds: string | null;
  line_items: { purchase_item_id: number }[];
}

interface Order extends Billed {
  external_order_number: { ecommerce: string | null } | null;
}

function showBilled({ id, status, scheduled_at, total_price, currency }: Billed): object {
  return { id, status, date: scheduled_at, total: formatMoney(money(total_price, currency)) };
}

function show(charge: Charge): object {
  return {
    ...showBilled(charge),
    refunded: formatMoney(money(charge.total_refunds ?? 0, charge.currency)),
    subscription_ids: charge.line_items.map(({ purchase_item_id }) => purchase_item_id),
  };
}

async function billedTo<Item extends Billed>(
  api: Api,
  owner: Owner,
  name: string,
  filters?: object,
): Promise<Item[]> {
  const { id } = await customerOf(api, owner);
  return list<Item>(api, name, { customer_id: id, ...filters }, ({ customer }) => customer.id === id);
}

/** Looked up afresh each time, because moving a date can merge charges under a new id. */
async function chargeFor(
  api: Api,
  { id, customer_id }: Subscription,
  status: string,
  date?: string,
): Promise<Charge | undefined> {
  const fits = (charge: Charge): boolean =>
    charge.customer.id === customer_id &&
    charge.status === status &&
    charge.scheduled_at.startsWith(date ?? '') &&
    charge.line_items.some(({ purchase_item_id }) => purchase_item_id === id);
  const filters = { customer_id, purchase_item_id: id, status, sort_by: 'scheduled_at-asc' };
  return (await list(api, 'charges', filters, fits, 1))[0];
}

async function changeCharge(api: Api, { route, json }: { route: string; json: object }): Promise<object> {
  return show((await api.post<{ charge: Charge }>(route, { json })).charge);
}

async function skippable(api: Api, owner: Owner, id: number): Promise<Subscription> {
  const subscription = await ownedSubscription(api, owner, id);
  return subscription.is_skippable ? subscription : refuse('This subscription cannot be skipped.');
}

export const chargeOperations = [
  read({
    name: 'list_charges',
    title: 'List charges',
    description: "The customer's charges, with amounts and refunds. Queued ones are still to come.",
    input: z.strictObject({
      status: z.enum(['queued', 'success', 'error', 'skipped', 'refunded', 'partially_refunded']).optional(),
    }),
    boundTo: ['email'],
    async run(api, { status }, customer) {
      const sort_by = status === 'queued' ? 'scheduled_at-asc' : 'scheduled_at-desc';
      return (await billedTo<Charge>(api, customer, 'charges', { status, sort_by })).map(show);
    },
  }),
  read({
    name: 'list_orders',
    title: 'List subscription orders',
    description: "The orders that the customer's subscriptions have made, each with the shop's order number.",
    input: z.strictObject({}),
    boundTo: ['email'],
    run: async (api, _, customer) =>
      (await billedTo<Order>(api, customer, 'orders')).map((order) => ({
        ...showBilled(order),
        shop_order_number: order.external_order_number?.ecommerce,
      })),
  }),
  write({
    name: 'skip_delivery',
    title: 'Skip the next delivery',
    description:
      'Skips the next delivery of one subscription, and its charge. For one further off, use skip_later_delivery.',
    input: bySubscription,
    boundTo: ['email'],
    async prepare(api, { subscription_id }, customer) {
      const subscription = await skippable(api, customer, subscription_id);
      const charge = (await chargeFor(api, subscription, 'queued')) ?? refuse('No delivery is queued.');
      return {
        summary: `Skip ${named(subscription)} on ${charge.scheduled_at}`,
        // A charge can hold other subscriptions, which must still go out.
        plan: { route: path`/charges/${charge.id}/skip`, json: { purchase_item_ids: [subscription_id] } },
      };
    },
    send: changeCharge,
  }),
  write({
    name: 'skip_later_delivery',
    title: 'Skip a later delivery',
    description: 'Skips one future delivery of a subscription. The date must be on its schedule.',
    input: bySubscription.extend({ date: z.iso.date() }),
    boundTo: ['email'],
    async prepare(api, { subscription_id, date }, customer) {
      const subscription = await skippable(api, customer, subscription_id);
      return {
        summary: `Skip ${named(subscription)} on ${date}`,
        plan: { addressId: subscription.address_id, json: { date, subscription_ids: [subscription_id] } },
      };
    },
    async send(api, { addressId, json }) {
      await api.post(path`/addresses/${addressId}/charges/skip`, { json });
      return { skipped: json.date };
    },
  }),
  write({
    name: 'unskip_delivery',
    title: 'Undo a skip',
    description: 'Restores a skipped delivery, and its charge.',
    input: bySubscription.extend({ date: z.iso.date().describe('Of a skipped charge in list_charges') }),
    boundTo: ['email'],
    async prepare(api, { subscription_id, date }, customer) {
      const subscription = await ownedSubscription(api, customer, subscription_id);
      const charge =
        (await chargeFor(api, subscription, 'skipped', date)) ?? refuse(`Nothing was skipped on ${date}.`);
      return {
        summary: `Restore the delivery and charge of ${named(subscription)} on ${date}`,
        plan: { route: path`/charges/${charge.id}/unskip`, json: { purchase_item_ids: [subscription_id] } },
      };
    },
    send: changeCharge,
  }),
  write({
    name: 'refund_charge',
    title: 'Refund charge',
    description: 'Refunds part or all of a paid charge to the original payment method.',
    input: z.strictObject({
      charge_id: recordId('list_charges'),
      amount: z.number().positive().describe("In the charge's currency, such as 12.5"),
    }),
    boundTo: ['email'],
    async prepare(api, { charge_id, amount }, customer) {
      const { charge } = await api.get<{ charge: Charge }>(path`/charges/${charge_id}`);
      requireOwner(customer, charge.customer.email);
      const { status, currency, total_price, total_refunds, scheduled_at } = charge;
      if (status !== 'success' && status !== 'partially_refunded')
        refuse(`The charge's status is ${status}.`);
      const left = money(new Decimal(total_price).minus(total_refunds ?? 0), currency);
      const refund = refundOutOf(left, amount);
      return {
        summary: `Refund ${formatMoney(refund)} of charge ${charge_id} (${scheduled_at}, ${formatMoney(left)} refundable)`,
        money: refund,
        plan: {
          route: path`/charges/${charge_id}/refund`,
          json: { amount: amount.toFixed(decimalsOf(currency)), full_refund: false },
        },
      };
    },
    send: changeCharge,
  }),
];
