import { z } from 'zod';
import { notFound, VendorError, type Connector, type VendorAnswer } from '../../kit/index.js';
import { credentials, read, type Given } from './account.js';
import { orderName, returnOperations } from './returns.js';

interface Refusal {
  message?: string;
  error?: Refusal;
  errors?: Refusal;
}

/** Loop's failures arrive inside a 200, in three shapes. */
function readError({ status, body }: VendorAnswer): VendorError | undefined {
  const refusal = body as Refusal | null;
  const message = status === 200 ? (refusal?.error ?? refusal?.errors ?? refusal)?.message : undefined;
  if (!message) return undefined;
  return new VendorError(/\bno \w+ found|not found/i.test(message) ? 'not_found' : 'refused', message);
}

export const loopReturns: Connector<Given> = {
  slug: 'loop-returns',
  name: 'Loop Returns',
  credentials,
  baseUrl: () => 'https://api.loopreturns.com/api/2026-07',
  authorize: ({ api_key }) => ({ headers: { 'x-authorization': api_key } }),
  readError,
  check: (api) => api.get('/warehouse/return/list', { paginate: true, pageSize: 1 }),
  notes: {
    checkedAgainst:
      "Loop's docs for the reads; third-party clients for the actions and their errors; no spec",
    notOffered:
      "A search of returns by email; a way to see an order's owner before it has a return; idempotency keys",
  },
  operations: [
    ...returnOperations,
    read({
      name: 'get_return_link',
      title: 'Get a link to start a return',
      description:
        "A link where the customer starts a return of an order. It works only if the shop's returns portal finds orders by email.",
      input: z.strictObject({ order_name: orderName }),
      boundTo: ['email'],
      async run(api, { order_name }, { email }) {
        // Loop matches `zip` with the order, and that is the owner check. A postal code would prove nothing.
        const { url } = await api.post<{ url?: string }>('/order/link', {
          json: { name: order_name, zip: email },
        });
        return { url: url ?? notFound() };
      },
    }),
  ],
};
