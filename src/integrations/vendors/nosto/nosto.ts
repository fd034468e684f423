import { z } from 'zod';
import {
  basicAuth,
  graphql,
  graphqlError,
  path,
  refuse,
  VendorError,
  type Connector,
} from '../../kit/index.js';
import { credentials, ENDPOINT, productOperations, write, type Given } from './products.js';

export const nosto: Connector<Given> = {
  slug: 'nosto',
  name: 'Nosto',
  credentials,
  baseUrl: () => 'https://api.nosto.com/v1',
  // Otherwise an agent's look-ups would count as shoppers' in the business's statistics.
  headers: { 'x-nosto-ignore': 'True' },
  authorize: ({ apps_token, email_token = '' }, { url }) =>
    basicAuth('', url.pathname.endsWith(ENDPOINT) ? apps_token : email_token),
  readError(answer) {
    // A search can bring usable hits together with errors.
    const body = answer.body as { data?: { search?: { products?: { hits?: unknown[] } } } } | null;
    return body?.data?.search?.products?.hits?.length ? undefined : graphqlError(answer, {});
  },
  check: (api) => graphql(api, ENDPOINT, '{ products(limit: 1) { products { productId } } }'),
  notes: {
    checkedAgainst: "Facts from Nosto's docs and PHP SDK; no schema",
    notOffered: "A way to read a customer's marketing consent",
  },
  operations: [
    ...productOperations,
    write({
      name: 'set_email_consent',
      title: 'Set email consent',
      description:
        "Stops Nosto's marketing emails to the customer or, only at their own request, allows them.",
      input: z.strictObject({ consent: z.boolean() }),
      boundTo: ['email'],
      prepare(api, { consent }, { email }) {
        if (!api.credentials.email_token) refuse('The connection has no email_token.');
        return Promise.resolve({
          summary: `${consent ? 'Allow' : 'Stop'} marketing emails to ${email}`,
          plan: { email, consent },
        });
      },
      async send(api, { email, consent }) {
        const { status } = await api.request('POST', path`/customers/consent/${email}/${String(consent)}`);
        if (status !== 200) throw new VendorError('unclear', `HTTP ${status}`);
        return { consent };
      },
    }),
  ],
};
