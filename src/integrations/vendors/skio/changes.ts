import { z } from 'zod';
import { graphql, refuse, VendorError, type Operation } from '../../kit/index.js';
import {
  byId,
  ENDPOINT,
  fetchSubscription,
  owned,
  show,
  write,
  type Given,
  type Subscription,
} from './subscriptions.js';

/** Two of the input types really do start in lower case, and a cancellation has no message. */
const MUTATIONS = {
  skipSubscription: { type: 'SkipSubscriptionInput', result: 'ok message' },
  pauseSubscription: { type: 'pauseSubscriptionInput', result: 'ok message' },
  unpauseSubscription: { type: 'unpauseSubscriptionInput', result: 'ok message' },
  cancelSubscription: { type: 'CancelSubscriptionInput', result: 'ok' },
  updateNextBillingDate: { type: 'UpdateNextBillingDateInput', result: 'ok message' },
};

const stateOf = ({ status, statusContext, nextBillingDate }: Subscription): string =>
  [status, statusContext, nextBillingDate].join();

function change<Input extends typeof byId>(
  mutation: keyof typeof MUTATIONS,
  about: { name: string; title: string; description: string; input: Input },
  decide: (input: z.output<Input>) => { words: string; fields?: object },
): Operation<Given> {
  const { type, result } = MUTATIONS[mutation];
  const query = `mutation ($input: ${type}!) { result: ${mutation}(input: $input) { ${result} } }`;
  return write({
    ...about,
    boundTo: ['email'],
    async prepare(api, input, customer) {
      const subscription = await owned(api, customer, input.subscription_id);
      const { id, status, nextBillingDate, SubscriptionLines } = subscription;
      if (status === 'CANCELLED' && mutation !== 'unpauseSubscription')
        refuse('The subscription is cancelled.');
      const products = SubscriptionLines.map(
        ({ ProductVariant }) => ProductVariant?.Product.title ?? 'a deleted product',
      );
      const { words, fields } = decide(input);
      return {
        summary: `${words}: the subscription to ${products.join(', ')} (next billing: ${nextBillingDate ?? 'none'})`,
        // With the state in the plan, an approved skip cannot fall on a later cycle than the one that was meant.
        plan: { input: { subscriptionId: id, ...fields }, before: stateOf(subscription) },
      };
    },
    async send(api, { input, before }) {
      const answer = await graphql<{ result: { ok: boolean; message?: string | null } }>(
        api,
        ENDPOINT,
        query,
        { input },
      );
      if (!answer.result.ok) refuse(answer.result.message ?? '');
      // Skio can say "ok" when nothing has changed.
      const after = await fetchSubscription(api, input.subscriptionId);
      if (stateOf(after) === before)
        throw new VendorError('unclear', 'It accepted the change, but the subscription looks the same.');
      return show(after);
    },
  });
}

export const changes = [
  change(
    'skipSubscription',
    {
      name: 'skip_delivery',
      title: 'Skip the next delivery',
      description: 'Skips one billing cycle. For a longer break, use pause_subscription.',
      input: byId,
    },
    () => ({ words: 'Skip one cycle' }),
  ),
  change(
    'pauseSubscription',
    {
      name: 'pause_subscription',
      title: 'Pause subscription',
      description: 'Pauses a subscription for some weeks or, without weeks, until it is resumed.',
      input: byId.extend({ weeks: z.int().min(1).max(52).optional() }),
    },
    ({ weeks }) =>
      weeks
        ? { words: `Pause for ${weeks} week(s)`, fields: { skipOption: { unit: 'WEEK', value: weeks } } }
        : { words: 'Pause until resumed' },
  ),
  change(
    'unpauseSubscription',
    {
      name: 'resume_subscription',
      title: 'Resume subscription',
      description: 'Resumes a paused subscription. The customer will be charged again, so ask them first.',
      input: byId,
    },
    () => ({ words: 'Resume, with its charges' }),
  ),
  change(
    'updateNextBillingDate',
    {
      name: 'reschedule_subscription',
      title: 'Move the next charge',
      description: 'Moves the next charge and delivery to another day.',
      input: byId.extend({ date: z.iso.date() }),
    },
    ({ date }) => ({ words: `Move the next charge to ${date}`, fields: { date } }),
  ),
  change(
    'cancelSubscription',
    {
      name: 'cancel_subscription',
      title: 'Cancel subscription',
      description: 'Cancels a subscription, without a refund. For a break, use pause_subscription.',
      input: byId,
    },
    () => ({ words: 'Cancel' }),
  ),
];
