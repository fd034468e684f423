import { z } from 'zod';
import type { Connector } from '../../kit/index.js';
import { credentials, customerOf, read, type Given } from './account.js';
import { addressOperations } from './addresses.js';
import { chargeOperations } from './charges.js';
import { subscriptionOperations } from './subscriptions.js';

export const recharge: Connector<Given> = {
  slug: 'recharge',
  name: 'Recharge',
  credentials,
  baseUrl: () => 'https://api.rechargeapps.com',
  headers: { 'x-recharge-version': '2021-11' },
  authorize: ({ access_token }) => ({ headers: { 'x-recharge-access-token': access_token } }),
  check: (api) => api.get('/token_information'),
  notes: {
    checkedAgainst: "Facts from Recharge's storefront SDK and third-party clients; no spec",
    notOffered: 'An idempotency key, or a pause other than moving the next charge',
  },
  operations: [
    read({
      name: 'get_customer',
      title: 'Get subscriber account',
      description:
        "The customer's name, how many subscriptions are active, and whether their payment method works.",
      input: z.strictObject({}),
      boundTo: ['email'],
      async run(api, _, customer) {
        const { first_name, last_name, subscriptions_active_count, has_valid_payment_method } =
          await customerOf(api, customer);
        return { first_name, last_name, subscriptions_active_count, has_valid_payment_method };
      },
    }),
    ...subscriptionOperations,
    ...chargeOperations,
    ...addressOperations,
  ],
};
