import {
  GET_CUSTOMER,
  isOwner,
  notFound,
  oneLine,
  orderReads,
  VendorError,
  type Connector,
} from '../../kit/index.js';
import { credentials, read, type Given } from './account.js';
import { changeOperations } from './order-changes.js';
import { store } from './orders.js';
import { productOperations } from './products.js';
import { refundOperations } from './refunds.js';

interface Customer {
  email: string;
  first_name: string;
  last_name: string;
  addresses: Record<
    'address1' | 'address2' | 'city' | 'state_or_province' | 'postal_code' | 'country_code',
    string
  >[];
}

export const bigcommerce: Connector<Given> = {
  slug: 'bigcommerce',
  name: 'BigCommerce',
  credentials,
  baseUrl: ({ store_hash }) => `https://api.bigcommerce.com/stores/${store_hash}`,
  authorize: ({ access_token }) => ({
    headers: { 'x-auth-token': access_token, 'content-type': 'application/json' },
  }),
  readError: ({ status, headers }) =>
    status === 429
      ? new VendorError('throttled', '', Number(headers['x-rate-limit-time-reset-ms']) || undefined)
      : undefined,
  check: (api) => api.get('/v2/store'),
  store,
  notes: {
    checkedAgainst: "BigCommerce's OpenAPI specs",
    notOffered: "Idempotency keys; the final result of a refund's payment, at the time of asking",
  },
  operations: [
    ...orderReads(store),
    read({
      ...GET_CUSTOMER,
      async run(api, _, owner) {
        // The filter would read a comma as the start of another address.
        if (owner.email.includes(',')) notFound();
        const { data } = await api.get<{ data: Customer[] }>('/v3/customers', {
          'email:in': owner.email,
          include: 'addresses',
        });
        const { first_name, last_name, addresses } =
          data.find(({ email }) => isOwner(owner, email)) ?? notFound();
        return {
          first_name,
          last_name,
          addresses: addresses.map((at) =>
            oneLine(at.address1, at.address2, at.city, at.state_or_province, at.postal_code, at.country_code),
          ),
        };
      },
    }),
    ...productOperations,
    ...refundOperations,
    ...changeOperations,
  ],
};
