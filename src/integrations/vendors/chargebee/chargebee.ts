import { z } from 'zod';
import { basicAuth, fromUnixSeconds, notFound, type Connector } from '../../kit/index.js';
import { catalogVersion, credentials, customersOf, read, type Given } from './account.js';
import { invoiceOperations } from './invoices.js';
import { subscriptionOperations } from './subscriptions.js';

export const chargebee: Connector<Given> = {
  slug: 'chargebee',
  name: 'Chargebee',
  credentials,
  baseUrl: ({ site }) => `https://${site}.chargebee.com/api/v2`,
  authorize: ({ api_key }) => basicAuth(api_key, ''),
  check: catalogVersion,
  notes: {
    checkedAgainst: "Facts from Chargebee's SDK and docs; no spec",
    notOffered: 'The amount that resuming will charge, ahead of time',
  },
  operations: [
    read({
      name: 'get_customer',
      title: 'Get billing account',
      description: "The customer's billing accounts, by name.",
      input: z.strictObject({}),
      boundTo: ['email'],
      run: async (api, _, customer) =>
        (await customersOf(api, customer)).map(({ id, first_name, last_name }) => ({
          id,
          first_name,
          last_name,
        })),
    }),
    ...subscriptionOperations,
    ...invoiceOperations,
    read({
      name: 'get_card_update_link',
      title: 'Get a link to update the card',
      description:
        'A short-lived link where the customer can change their payment method. Never take card details in the chat.',
      input: z.strictObject({
        account_id: z.string().optional().describe('From get_customer, if there are several'),
      }),
      boundTo: ['email'],
      async run(api, { account_id }, customer) {
        const { id } =
          (await customersOf(api, customer)).find((account) => account.id === (account_id ?? account.id)) ??
          notFound();
        const { hosted_page } = await api.post<{ hosted_page: { url: string; expires_at: number } }>(
          '/hosted_pages/manage_payment_sources',
          { form: { customer: { id } } },
        );
        return { url: hosted_page.url, expires_at: fromUnixSeconds(hosted_page.expires_at) };
      },
    }),
  ],
};
