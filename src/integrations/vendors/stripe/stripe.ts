import { z } from 'zod';
import { bearerAuth, VendorError, type Connector } from '../../kit/index.js';
import { credentials, customersOf, read, type Given } from './account.js';
import { paymentOperations } from './payments.js';

export const stripe: Connector<Given> = {
  slug: 'stripe',
  name: 'Stripe',
  credentials,
  baseUrl: () => 'https://api.stripe.com/v1',
  headers: { 'stripe-version': '2026-12-16.endive' },
  authorize: ({ api_key }) => bearerAuth(api_key),
  readError({ status, body }) {
    const error = (body as { error?: { type?: string; code?: string } } | null)?.error;
    if (error?.code === 'rate_limit') return new VendorError('throttled');
    // Another request with this key is running or has run, so this refusal does not mean that nothing happened.
    return status === 409 || error?.type === 'idempotency_error' ? new VendorError('unclear') : undefined;
  },
  // A restricted key may be unable to read the balance.
  check: (api) => api.get('/customers', { limit: 1 }),
  notes: {
    checkedAgainst: "Stripe's OpenAPI spec of 2023-08-16, which is older than the pinned version",
    notOffered: "Listing a guest's payments by email",
  },
  operations: [
    read({
      name: 'get_customer',
      title: 'Get billing account',
      description: "The customer's billing accounts, by name. For what they paid, use list_payments.",
      input: z.strictObject({}),
      boundTo: ['email'],
      run: async (api, _, customer) =>
        (await customersOf(api, customer)).map(({ id, name }) => ({ id, name })),
    }),
    ...paymentOperations,
  ],
};
