import {
  formatMoney,
  GET_CUSTOMER,
  graphqlError,
  money,
  notFound,
  orderReads,
  requireOwner,
  type Connector,
} from '../../kit/index.js';
import { changeOperations } from './order-changes.js';
import { store } from './orders.js';
import { productOperations } from './products.js';
import { refundOperations } from './refunds.js';
import { ask, credentials, read, type Given, type MoneyV2 } from './shop.js';
import { tokens } from './tokens.js';

interface Customer {
  displayName: string;
  numberOfOrders: string;
  amountSpent: MoneyV2;
  defaultEmailAddress: { emailAddress: string } | null;
  defaultAddress: { formatted: string[] } | null;
}

const CUSTOMER = `query Customer($email: String!) {
  customerByIdentifier(identifier: { emailAddress: $email }) {
    displayName numberOfOrders
    amountSpent { amount currencyCode }
    defaultEmailAddress { emailAddress }
    defaultAddress { formatted }
  }
}`;

export const shopify: Connector<Given> = {
  slug: 'shopify',
  name: 'Shopify',
  credentials,
  baseUrl: ({ shop }) => `https://${shop}.myshopify.com/admin`,
  authorize: ({ access_token }, { token }) => ({
    headers: { 'x-shopify-access-token': access_token ?? token ?? '' },
  }),
  tokens,
  readError: (answer) => graphqlError(answer, { THROTTLED: 'throttled', ACCESS_DENIED: 'refused' }),
  check: (api) => ask(api, 'query Check { shop { name } }'),
  store,
  notes: {
    checkedAgainst: "Shopify's Admin GraphQL schema, 2026-10",
    notOffered:
      'Idempotency keys for cancelling and for changing an address; orders older than 60 days without the read_all_orders scope',
  },
  operations: [
    ...orderReads(store),
    read({
      ...GET_CUSTOMER,
      description: "The customer's name, usual address, number of orders and total spent.",
      async run(api, _, owner) {
        const found = await ask<{ customerByIdentifier: Customer | null }>(api, CUSTOMER, {
          email: owner.email,
        });
        const customer = found.customerByIdentifier ?? notFound();
        requireOwner(owner, customer.defaultEmailAddress?.emailAddress);
        return {
          name: customer.displayName,
          address: customer.defaultAddress?.formatted.join(', '),
          orders: Number(customer.numberOfOrders),
          spent: formatMoney(money(customer.amountSpent.amount, customer.amountSpent.currencyCode)),
        };
      },
    }),
    ...productOperations,
    ...refundOperations,
    ...changeOperations,
  ],
};
