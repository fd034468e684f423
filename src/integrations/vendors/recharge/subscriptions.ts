import { z } from 'zod';
import { path, refuse, type Owner } from '../../kit/index.js';
import { customerOf, list, owned, read, recordId, write, type Api } from './account.js';

export interface Subscription {
  id: number;
  customer_id: number;
  address_id: number;
  status: 'active' | 'cancelled' | 'expired';
  product_title: string;
  variant_title: string | null;
  quantity: number;
  next_charge_scheduled_at: string | null;
  order_interval_frequency: number;
  order_interval_unit: string;
  is_skippable: boolean;
  is_prepaid: boolean;
}

export const bySubscription = z.strictObject({ subscription_id: recordId('list_subscriptions') });

export const named = ({ id, product_title }: Subscription): string => `subscription ${id} (${product_title})`;

/** The price is left to the charges, which have a currency. */
function show(subscription: Subscription): object {
  const { id, address_id, status, product_title, variant_title, quantity, is_skippable, is_prepaid } =
    subscription;
  return {
    id,
    address_id,
    status,
    product_title,
    variant_title,
    quantity,
    is_skippable,
    is_prepaid,
    next_charge_on: subscription.next_charge_scheduled_at,
    every: `${subscription.order_interval_frequency} ${subscription.order_interval_unit}`,
  };
}

export async function subscriptionsOf(
  api: Api,
  customerId: number,
  status?: string,
): Promise<Subscription[]> {
  const isTheirs = ({ customer_id }: Subscription): boolean => customer_id === customerId;
  return list(api, 'subscriptions', { customer_id: customerId, status }, isTheirs, 50);
}

export async function ownedSubscription(
  api: Api,
  owner: Owner,
  id: number,
  status: Subscription['status'] = 'active',
): Promise<Subscription> {
  const subscription = await owned<Subscription>(api, owner, 'subscription', id);
  if (subscription.status !== status) refuse(`The subscription is ${subscription.status}.`);
  return subscription;
}

export async function changeSubscription(
  api: Api,
  { id, action, json }: { id: number; action: string; json: object },
): Promise<object> {
  const { subscription } = await api.post<{ subscription: Subscription }>(
    path`/subscriptions/${id}/${action}`,
    { json },
  );
  return show(subscription);
}

export const subscriptionOperations = [
  read({
    name: 'list_subscriptions',
    title: 'List subscriptions',
    description:
      "The customer's subscriptions, with product, status and next charge date. list_charges has the amounts.",
    input: z.strictObject({ status: z.enum(['active', 'cancelled', 'expired']).optional() }),
    boundTo: ['email'],
    run: async (api, { status }, customer) =>
      (await subscriptionsOf(api, (await customerOf(api, customer)).id, status)).map(show),
  }),
  write({
    name: 'reschedule_subscription',
    title: 'Move the next charge',
    description:
      'Moves the next charge to another day, which is also how to pause. To miss one delivery, use skip_delivery.',
    input: bySubscription.extend({ date: z.iso.date() }),
    boundTo: ['email'],
    async prepare(api, { subscription_id: id, date }, customer) {
      const subscription = await ownedSubscription(api, customer, id);
      return {
        summary: `Move the next charge of ${named(subscription)} from ${subscription.next_charge_scheduled_at} to ${date}`,
        plan: { id, action: 'set_next_charge_date', json: { date } },
      };
    },
    send: changeSubscription,
  }),
  write({
    name: 'cancel_subscription',
    title: 'Cancel subscription',
    description: 'Cancels a subscription now, without a refund. For a break, use reschedule_subscription.',
    input: bySubscription.extend({
      reason: z.string().trim().min(1).max(200).describe("The customer's reason"),
    }),
    boundTo: ['email'],
    prepare: async (api, { subscription_id: id, reason }, customer) => ({
      summary: `Cancel ${named(await ownedSubscription(api, customer, id))}: ${reason}`,
      plan: { id, action: 'cancel', json: { cancellation_reason: reason } },
    }),
    send: changeSubscription,
  }),
  write({
    name: 'reactivate_subscription',
    title: 'Reactivate subscription',
    description: 'Restarts a cancelled subscription. The customer will be charged again, so ask them first.',
    input: bySubscription,
    boundTo: ['email'],
    prepare: async (api, { subscription_id: id }, customer) => ({
      summary: `Reactivate ${named(await ownedSubscription(api, customer, id, 'cancelled'))}, so that its charges resume`,
      plan: { id, action: 'activate', json: {} },
    }),
    send: changeSubscription,
  }),
];
