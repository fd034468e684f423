import {
  basicAuth,
  byOrderNumber,
  GET_CUSTOMER,
  htmlToText,
  notFound,
  orderReads,
  path,
  VendorError,
  type Connector,
} from '../../kit/index.js';
import { changeOperations } from './order-changes.js';
import { ownedOrder, store } from './orders.js';
import { productOperations } from './products.js';
import { accountOf, credentials, read, showAddress, type Given } from './site.js';

export const woocommerce: Connector<Given> = {
  slug: 'woocommerce',
  name: 'WooCommerce',
  credentials,
  baseUrl: ({ store_url }) => `${store_url}/wp-json/wc/v3`,
  authorize: ({ consumer_key, consumer_secret }) => basicAuth(consumer_key, consumer_secret),
  readError({ status, body }) {
    const code = (body as { code?: unknown } | null)?.code;
    if (code === 'woocommerce_rest_shop_order_invalid_id') return new VendorError('not_found');
    if (code === 'rest_no_route') return new VendorError('refused', 'The site has no WooCommerce API.');
    // A host's cache or firewall can answer in the store's place.
    return status < 300 && typeof body === 'string'
      ? new VendorError('unclear', 'The answer was not JSON.')
      : undefined;
  },
  check: (api) => api.get('/orders', { per_page: 1 }),
  store,
  notes: {
    checkedAgainst: "Facts from WooCommerce's docs and source; no spec",
    notOffered:
      'Tracking and subscriptions, which come from extensions; a filter by email or order number; idempotency keys',
  },
  operations: [
    ...orderReads(store),
    read({
      name: 'list_order_notes',
      title: 'List order notes',
      description: "The store's messages to the customer about an order. Tracking numbers are often here.",
      input: byOrderNumber,
      boundTo: ['email'],
      async run(api, { order_number }, customer) {
        const { id } = await ownedOrder(api, customer, order_number);
        const notes = await api.get<{ note: string; customer_note: boolean; date_created_gmt: string }[]>(
          path`/orders/${id}/notes`,
          { type: 'customer' },
        );
        return Promise.all(
          notes
            .filter(({ customer_note }) => customer_note)
            .map(async ({ note, date_created_gmt }) => ({
              date: `${date_created_gmt}Z`,
              note: await htmlToText(note),
            })),
        );
      },
    }),
    read({
      ...GET_CUSTOMER,
      description:
        "The customer's name and usual shipping address. A guest has no account, but may have orders.",
      async run(api, _, customer) {
        const { first_name, last_name, shipping } = (await accountOf(api, customer)) ?? notFound();
        return { first_name, last_name, address: showAddress(shipping) };
      },
    }),
    ...productOperations,
    ...changeOperations,
  ],
};
