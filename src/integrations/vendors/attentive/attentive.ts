import { z } from 'zod';
import {
  bearerAuth,
  operationsFor,
  refuse,
  secret,
  setting,
  toE164,
  type Connector,
  type Operation,
  type Owner,
  type VendorApi,
} from '../../kit/index.js';

const credentials = z.strictObject({
  api_key: secret(
    'The key of a custom app with the subscriptions and attributes scopes, from Marketplace > Create App',
  ),
  sign_up_source_id: setting(
    'Only for subscribe_texts: the id of a text sign-up unit, from the Sign-up Units page',
  ).optional(),
});
type Given = z.output<typeof credentials>;

const { read, write } = operationsFor<Given>();

interface Subscription {
  type: 'MARKETING' | 'TRANSACTIONAL' | 'CHECKOUT_ABANDONED';
  channel: 'TEXT' | 'EMAIL';
}

const QUEUED = { status: 'queued', note: 'The old state can show for a short while.' };

/** No answer names its customer, so each request carries one verified identifier and nothing else. */
function channelOperations<Bound extends 'email' | 'phone'>(
  channel: Subscription['channel'],
  identifier: Bound,
  addressOf: (customer: Owner<Bound>) => string,
): Operation<Given>[] {
  const noun = channel.toLowerCase();

  async function subscriptionsOf(
    api: VendorApi<Given>,
    address: string,
  ): Promise<{ type: Subscription['type']; subscribed: boolean }[]> {
    const { subscriptionEligibilities } = await api.get<{
      subscriptionEligibilities: { subscription: Subscription; eligibility: { isEligible: boolean } }[];
    }>('/subscriptions', { [identifier]: address });
    return subscriptionEligibilities
      .filter(({ subscription }) => subscription.channel === channel)
      .map(({ subscription, eligibility }) => ({
        type: subscription.type,
        subscribed: eligibility.isEligible,
      }));
  }

  return [
    read({
      name: `get_${noun}_subscriptions`,
      title: `Get ${noun} subscriptions`,
      description: `Which kinds of ${noun}s the customer gets: marketing, transactional or checkout reminders.`,
      input: z.strictObject({}),
      boundTo: [identifier],
      run: (api, _, customer) => subscriptionsOf(api, addressOf(customer)),
    }),
    write({
      name: `unsubscribe_${noun}s`,
      title: `Stop marketing ${noun}s`,
      description: `Stops marketing ${noun}s and checkout reminders. Texts and emails are stopped separately.`,
      input: z.strictObject({
        also_transactional: z.boolean().default(false).describe('Also stop order and shipping updates'),
      }),
      boundTo: [identifier],
      async prepare(api, { also_transactional }, customer) {
        const address = addressOf(customer);
        const current = (await subscriptionsOf(api, address))
          .filter(({ type, subscribed }) => subscribed && (also_transactional || type !== 'TRANSACTIONAL'))
          .map(({ type }) => type);
        // Never empty: a request that names no subscription removes them all.
        const types = [...new Set(['MARKETING', ...current])].sort();
        return {
          summary: `Stop ${also_transactional ? 'all' : 'marketing'} ${noun}s to ${address}`,
          plan: { user: { [identifier]: address }, subscriptions: types.map((type) => ({ type, channel })) },
        };
      },
      async send(api, json) {
        await api.post('/subscriptions/unsubscribe', { json });
        return QUEUED;
      },
    }),
  ];
}

export const attentive: Connector<Given> = {
  slug: 'attentive',
  name: 'Attentive',
  credentials,
  baseUrl: () => 'https://api.attentivemobile.com/v1',
  authorize: ({ api_key }) => bearerAuth(api_key),
  check: (api) => api.get('/me'),
  notes: {
    checkedAgainst: "A republished copy of Attentive's OpenAPI document",
    notOffered: "An idempotency key, or the subscriber's identity in a read's answer",
  },
  operations: [
    ...channelOperations('TEXT', 'phone', ({ phone }) => toE164(phone)),
    ...channelOperations('EMAIL', 'email', ({ email }) => email),
    write({
      name: 'subscribe_texts',
      title: 'Subscribe to texts',
      description:
        "Signs the customer's phone up for texts, only at their own request and after they have seen the business's legal disclosure.",
      input: z.strictObject({
        accepted_disclosure: z.literal(true).describe('The customer was shown the disclosure, and agreed'),
      }),
      boundTo: ['phone'],
      prepare({ credentials: { sign_up_source_id } }, _, customer) {
        const phone = toE164(customer.phone);
        const signUpSourceId = sign_up_source_id ?? refuse('The connection has no sign_up_source_id.');
        return Promise.resolve({
          summary: `Subscribe ${phone} to texts`,
          plan: { user: { phone }, signUpSourceId },
        });
      },
      async send(api, json) {
        await api.post('/subscriptions', { json });
        return QUEUED;
      },
    }),
    read({
      name: 'get_attributes',
      title: 'Get subscriber attributes',
      description: "The custom attributes on the customer's marketing profile, such as their preferences.",
      input: z.strictObject({}),
      boundTo: ['email'],
      async run(api, _, { email }) {
        const attributes = await api.get<{ name: string; value: unknown }[]>('/attributes/custom', { email });
        return attributes.map(({ name, value }) => ({ name, value }));
      },
    }),
    write({
      name: 'set_attribute',
      title: 'Set a subscriber attribute',
      description:
        "Sets one custom attribute on the customer's marketing profile. It does not change consent.",
      input: z.strictObject({
        name: z.string().min(1).max(200).describe('Case sensitive, as in get_attributes'),
        value: z.union([z.string().max(500), z.number(), z.boolean()]),
      }),
      boundTo: ['email'],
      prepare: (_, { name, value }, { email }) =>
        Promise.resolve({
          summary: `Set "${name}" to ${JSON.stringify(value)} for ${email}`,
          plan: { user: { email }, properties: { [name]: value } },
        }),
      async send(api, json) {
        await api.post('/attributes/custom', { json });
      },
    }),
  ],
};
