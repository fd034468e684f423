import { z } from 'zod';
import {
  collect,
  formatMoney,
  graphql,
  isOwner,
  money,
  notFound,
  operationsFor,
  secret,
  type Owner,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  api_token: secret('A token from the API page of the Skio dashboard'),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export const ENDPOINT = '/v1/graphql';
export const byId = z.strictObject({ subscription_id: z.guid().describe('From list_subscriptions') });

/** Skio answers with 100 nodes at most. A subscription is three, and so is each of its lines. */
const PAGE_SIZE = 5;
const LINES_IN_LIST = 5;
const LINES_OF_ONE = 30;

const fields = (lines: number): string => `
  id status statusContext nextBillingDate cancelledAt cyclesCompleted currencyCode
  StorefrontUser { email }
  BillingPolicy { interval intervalCount }
  SubscriptionLines(where: { removedAt: { _is_null: true } }, limit: ${lines}) {
    quantity priceWithoutDiscount ProductVariant { title Product { title } }
  }`;

const LIST = `query ($email: String!, $offset: Int!) {
  Subscriptions(
    where: { StorefrontUser: { emailLower: { _eq: $email } } }
    order_by: { createdAt: desc }, limit: ${PAGE_SIZE}, offset: $offset
  ) { ${fields(LINES_IN_LIST)} }
}`;
const ONE = `query ($id: uuid!) { SubscriptionByPk(id: $id) { ${fields(LINES_OF_ONE)} } }`;

export interface Subscription {
  id: string;
  status: string;
  statusContext: string | null;
  nextBillingDate: string | null;
  cancelledAt: string | null;
  cyclesCompleted: number;
  currencyCode: string;
  StorefrontUser: { email: string | null } | null;
  BillingPolicy: { interval: string; intervalCount: number };
  SubscriptionLines: {
    quantity: number;
    priceWithoutDiscount: number | string;
    /** Null once the product is deleted. */
    ProductVariant: { title: string; Product: { title: string } } | null;
  }[];
}

export function show(subscription: Subscription): object {
  const { id, status, BillingPolicy, SubscriptionLines, currencyCode } = subscription;
  return {
    id,
    status,
    status_detail: subscription.statusContext,
    next_billing_at: subscription.nextBillingDate,
    cancelled_at: subscription.cancelledAt,
    cycles_completed: subscription.cyclesCompleted,
    every: `${BillingPolicy.intervalCount} ${BillingPolicy.interval.toLowerCase()}`,
    items: SubscriptionLines.map(({ quantity, priceWithoutDiscount, ProductVariant }) => ({
      product: ProductVariant?.Product.title,
      variant: ProductVariant?.title,
      quantity,
      price_before_discounts: formatMoney(money(priceWithoutDiscount, currencyCode)),
    })),
  };
}

export async function fetchSubscription(api: Api, id: string): Promise<Subscription> {
  const { SubscriptionByPk } = await graphql<{ SubscriptionByPk: Subscription | null }>(api, ENDPOINT, ONE, {
    id,
  });
  return SubscriptionByPk ?? notFound();
}

export async function owned(api: Api, owner: Owner, id: string): Promise<Subscription> {
  const subscription = await fetchSubscription(api, id);
  return isOwner(owner, subscription.StorefrontUser?.email) ? subscription : notFound();
}

export const reads = [
  read({
    name: 'list_subscriptions',
    title: 'List subscriptions',
    description: `The customer's newest subscriptions, with status, next billing date and up to ${LINES_IN_LIST} items. get_subscription shows more items.`,
    input: z.strictObject({}),
    boundTo: ['email'],
    run: (api, _, customer) =>
      collect(10, async (offset: number = 0) => {
        const variables = { email: customer.email.toLowerCase(), offset };
        const { Subscriptions } = await graphql<{ Subscriptions: Subscription[] }>(
          api,
          ENDPOINT,
          LIST,
          variables,
        );
        return {
          items: Subscriptions.filter(({ StorefrontUser }) => isOwner(customer, StorefrontUser?.email)).map(
            show,
          ),
          next: Subscriptions.length === PAGE_SIZE ? offset + PAGE_SIZE : null,
        };
      }),
  }),
  read({
    name: 'get_subscription',
    title: 'Get subscription',
    description: 'One subscription, with its items and their prices.',
    input: byId,
    boundTo: ['email'],
    run: async (api, { subscription_id }, customer) => show(await owned(api, customer, subscription_id)),
  }),
];
