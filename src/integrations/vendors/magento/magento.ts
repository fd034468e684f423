import {
  byOrderNumber,
  GET_CUSTOMER,
  isOwner,
  notFound,
  orderReads,
  VendorError,
  type Connector,
  type VendorAnswer,
} from '../../kit/index.js';
import { changeOperations } from './order-changes.js';
import { ownedOrder, store, toIso } from './orders.js';
import { productOperations } from './products.js';
import { signedHeader } from './signature.js';
import { credentials, read, search, showAddress, storeView, type Given, type PostalAddress } from './site.js';

interface Customer {
  email: string;
  firstname: string;
  lastname: string;
  addresses?: (PostalAddress & { region?: { region: string } })[];
}

/** Fills in a message's placeholders, and leaves out the stack trace that may come with it. */
function readError({ status, body }: VendorAnswer): VendorError | undefined {
  const { message, parameters = {} } = (body ?? {}) as {
    message?: string;
    parameters?: string[] | Record<string, string>;
  };
  if (status !== 400 || !message) return undefined;
  const text = message.replace(
    /%(\w+)/g,
    (mark, name: string) =>
      (Array.isArray(parameters) ? parameters[Number(name) - 1] : parameters[name]) ?? mark,
  );
  // This is also the answer when the gateway has paid and saving failed afterwards.
  return new VendorError(message.startsWith('Could not save a Creditmemo') ? 'unclear' : 'refused', text);
}

export const magento: Connector<Given> = {
  slug: 'magento',
  name: 'Magento',
  credentials,
  baseUrl: (given) => `${given.store_url}/rest/${storeView(given)}/V1`,
  authorize: (given, { method, url }) => ({ headers: { authorization: signedHeader(given, method, url) } }),
  readError,
  check: (api) => search(api, '/orders', { where: [], wanted: 1, keep: () => true }),
  store,
  notes: {
    checkedAgainst: "Adobe's Swagger spec for release 2.4.9",
    notOffered: 'A quote for a refund; a safe way to change an address; idempotency keys',
  },
  operations: [
    ...orderReads(store),
    read({
      name: 'list_order_notes',
      title: 'List order notes',
      description: "The store's comments to the customer about an order. For tracking, use get_order.",
      input: byOrderNumber,
      boundTo: ['email'],
      async run(api, { order_number }, customer) {
        const { status_histories = [] } = await ownedOrder(api, customer, order_number);
        return status_histories
          .filter(({ is_visible_on_front, comment }) => is_visible_on_front === 1 && comment)
          .map(({ created_at, comment }) => ({ date: toIso(created_at), note: comment }));
      },
    }),
    read({
      ...GET_CUSTOMER,
      async run(api, _, owner) {
        const [customer = notFound()] = await search<Customer>(api, '/customers/search', {
          where: [['email', owner.email]],
          wanted: 1,
          keep: ({ email }) => isOwner(owner, email),
        });
        return {
          first_name: customer.firstname,
          last_name: customer.lastname,
          addresses: customer.addresses?.map((address) => showAddress(address, address.region?.region)),
        };
      },
    }),
    ...productOperations,
    ...changeOperations,
  ],
};
