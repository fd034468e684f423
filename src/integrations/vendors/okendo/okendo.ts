import { z } from 'zod';
import { basicAuth, type Connector } from '../../kit/index.js';
import { credentials, read, reviewOperations, type Given } from './reviews.js';

export const okendo: Connector<Given> = {
  slug: 'okendo',
  name: 'Okendo',
  credentials,
  baseUrl: () => 'https://api.okendo.io/enterprise',
  headers: { 'okendo-api-version': '2025-02-01' },
  authorize: ({ user_id, api_key }) => basicAuth(user_id, api_key),
  check: (api) => api.get('/reviews', { limit: 1 }),
  notes: {
    checkedAgainst: "Facts from Okendo's docs and third-party clients; no spec",
    notOffered:
      'Reviews by email, product recommendations, an idempotency key, or a documented way to adjust points',
  },
  operations: [
    ...reviewOperations,
    read({
      name: 'get_loyalty',
      title: 'Get loyalty account',
      description: "The customer's points and VIP tier.",
      input: z.strictObject({}),
      boundTo: ['email'],
      async run(api, _, { email }) {
        // The answer has no email to compare, so the look-up alone binds it to the customer.
        const { loyaltyCustomer } = await api.get<{
          loyaltyCustomer: { status: string; points: { balance: number }; vipTierName?: string };
        }>('/loyalty/customers', { email });
        return {
          state: loyaltyCustomer.status,
          points: loyaltyCustomer.points.balance,
          tier: loyaltyCustomer.vipTierName,
        };
      },
    }),
  ],
};
