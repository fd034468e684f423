import { z } from 'zod';
import { fromUnixSeconds, path, requireOwner, type Operation, type Owner } from '../../kit/index.js';
import {
  catalogVersion,
  customersOf,
  KEY_LIFETIME_SECONDS,
  list,
  read,
  withKey,
  write,
  type Api,
  type Given,
} from './account.js';

interface Subscription {
  id: string;
  customer_id: string;
  status: string;
  plan_id?: string;
  subscription_items?: { item_price_id: string; quantity?: number }[];
  current_term_end?: number;
  next_billing_at?: number;
  resume_date?: number;
  cancelled_at?: number;
}

const byId = z.strictObject({ subscription_id: z.string().min(1).describe('From list_subscriptions') });

function show(subscription: Subscription): object {
  return {
    id: subscription.id,
    status: subscription.status,
    items: subscription.subscription_items?.map(({ item_price_id, quantity }) => ({
      item_price_id,
      quantity,
    })),
    plan: subscription.plan_id,
    term_ends_at: fromUnixSeconds(subscription.current_term_end),
    next_billing_at: fromUnixSeconds(subscription.next_billing_at),
    resumes_at: fromUnixSeconds(subscription.resume_date),
    cancelled_at: fromUnixSeconds(subscription.cancelled_at),
  };
}

async function owned(api: Api, owner: Owner, id: string): Promise<Subscription> {
  const { subscription, customer } = await api.get<{
    subscription: Subscription;
    customer: { email?: string };
  }>(path`/subscriptions/${id}`);
  requireOwner(owner, customer.email);
  return subscription;
}

/** Every change to a subscription is one POST to an action under it. */
function change<Input extends typeof byId>(
  about: { name: string; title: string; description: string; input: Input },
  decide: (
    api: Api,
    input: z.output<Input>,
  ) =>
    | Promise<{ words: string; action: string; form: object }>
    | { words: string; action: string; form: object },
): Operation<Given> {
  return write({
    ...about,
    boundTo: ['email'],
    keyLifetimeSeconds: KEY_LIFETIME_SECONDS,
    async prepare(api, input, customer) {
      const { id } = await owned(api, customer, input.subscription_id);
      const { words, ...request } = await decide(api, input);
      return { summary: `${about.title} ${id} ${words}`, plan: { id, ...request } };
    },
    async send(api, { id, action, form }, key) {
      const answer = await api.post<{ subscription: Subscription }>(path`/subscriptions/${id}/${action}`, {
        form,
        headers: withKey(key),
      });
      return show(answer.subscription);
    },
  });
}

export const subscriptionOperations = [
  read({
    name: 'list_subscriptions',
    title: 'List subscriptions',
    description: "The customer's subscriptions, with status, items and next billing date.",
    input: z.strictObject({}),
    boundTo: ['email'],
    async run(api, _, customer) {
      const pages = (await customersOf(api, customer)).map(async ({ id }) => {
        const found = await list<{ subscription: Subscription }>(api, '/subscriptions', {
          customer_id: { is: id },
        });
        return found.filter(({ subscription }) => subscription.customer_id === id);
      });
      return (await Promise.all(pages)).flat().map(({ subscription }) => show(subscription));
    },
  }),
  change(
    {
      name: 'cancel_subscription',
      title: 'Cancel subscription',
      description:
        'Cancels a subscription, without a refund. To take a break instead, use pause_subscription.',
      input: byId.extend({ when: z.enum(['end_of_term', 'immediately']) }),
    },
    async (api, { when }) => ({
      words: when === 'immediately' ? 'now' : 'at the end of its term',
      action: (await catalogVersion(api)) === 'v1' ? 'cancel' : 'cancel_for_items',
      form: {
        cancel_option: when,
        ...(when === 'immediately' && { credit_option_for_current_term_charges: 'none' }),
      },
    }),
  ),
  change(
    {
      name: 'keep_subscription',
      title: 'Keep subscription',
      description: 'Undoes a cancellation that is scheduled for the end of the term.',
      input: byId,
    },
    () => ({
      words: 'by undoing its scheduled cancellation',
      action: 'remove_scheduled_cancellation',
      form: {},
    }),
  ),
  change(
    {
      name: 'pause_subscription',
      title: 'Pause subscription',
      description:
        'Skips some billing cycles or, without skip_cycles, pauses from the end of the term until resumed.',
      input: byId.extend({ skip_cycles: z.int().min(1).max(12).optional() }),
    },
    (_, { skip_cycles }) => ({
      words: skip_cycles ? `for ${skip_cycles} billing cycle(s)` : 'from the end of its term',
      action: 'pause',
      form: {
        pause_option: skip_cycles ? 'billing_cycles' : 'end_of_term',
        skip_billing_cycles: skip_cycles,
      },
    }),
  ),
  change(
    {
      name: 'resume_subscription',
      title: 'Resume subscription',
      description: 'Resumes a paused subscription now. This can charge the customer, so ask them first.',
      input: byId,
    },
    () => ({
      words: 'now, which can charge the customer',
      action: 'resume',
      form: { resume_option: 'immediately' },
    }),
  ),
];
