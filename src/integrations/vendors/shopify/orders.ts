import {
  collect,
  isOwner,
  notFound,
  orderKey,
  quoted,
  RECENT_ORDERS,
  type OrderItem,
  type OrderSummary,
  type Owner,
  type Store,
} from '../../kit/index.js';
import { ask, presented, PRESENTMENT, type Api, type Given, type MoneyBag } from './shop.js';

interface OrderHead {
  id: string;
  name: string;
  email: string | null;
  customer: { defaultEmailAddress: { emailAddress: string } | null } | null;
  createdAt: string;
  cancelledAt: string | null;
  displayFinancialStatus: string | null;
  displayFulfillmentStatus: string;
  currentTotalPriceSet: MoneyBag;
}

interface OrderDetails {
  totalRefundedSet: MoneyBag;
  netPaymentSet: MoneyBag;
  shippingAddress: { formatted: string[]; countryCodeV2: string | null; phone: string | null } | null;
  lineItems: { nodes: (OrderItem & { refundableQuantity: number })[] };
  fulfillments: {
    status: string;
    displayStatus: string | null;
    estimatedDeliveryAt: string | null;
    trackingInfo: { company: string | null; number: string | null; url: string | null }[];
  }[];
}

export type Order = OrderHead & OrderDetails;

const SEARCH = `query Orders($query: String!, $after: String) {
  orders(first: ${RECENT_ORDERS}, after: $after, query: $query, sortKey: CREATED_AT, reverse: true) {
    nodes {
      id name email createdAt cancelledAt displayFinancialStatus displayFulfillmentStatus
      customer { defaultEmailAddress { emailAddress } }
      currentTotalPriceSet ${PRESENTMENT}
    }
    pageInfo { hasNextPage endCursor }
  }
}`;

// Asked for one order at a time, since nested lists multiply a query's cost.
const DETAILS = `query Order($id: ID!) {
  order(id: $id) {
    totalRefundedSet ${PRESENTMENT}
    netPaymentSet ${PRESENTMENT}
    shippingAddress { formatted(withName: true) countryCodeV2 phone }
    lineItems(first: 250) { nodes { id name sku quantity refundableQuantity } }
    fulfillments(first: 20) { status displayStatus estimatedDeliveryAt trackingInfo(first: 10) { company number url } }
  }
}`;

export const inWords = (status: string): string => status.toLowerCase().replaceAll('_', ' ');

/** Shopify's search matches parts of names and emails. */
function search(
  api: Api,
  owner: Owner,
  query: string,
  wanted: number,
  keep: (order: OrderHead) => boolean = () => true,
): Promise<OrderHead[]> {
  return collect(wanted, async (after: string | undefined) => {
    const { orders } = await ask<{
      orders: { nodes: OrderHead[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };
    }>(api, SEARCH, { query, after });
    return {
      items: orders.nodes.filter(
        (order) =>
          keep(order) && isOwner(owner, order.email, order.customer?.defaultEmailAddress?.emailAddress),
      ),
      next: orders.pageInfo.hasNextPage ? orders.pageInfo.endCursor : null,
    };
  });
}

export async function ownedOrder(api: Api, owner: Owner, number: string): Promise<Order> {
  const key = orderKey(number);
  const [head = notFound()] = await search(
    api,
    owner,
    `name:${quoted(key)}`,
    1,
    ({ name }) => orderKey(name) === key,
  );
  const { order } = await ask<{ order: OrderDetails | null }>(api, DETAILS, { id: head.id });
  return { ...head, ...(order ?? notFound()) };
}

function summarise(order: OrderHead): OrderSummary {
  const states = [
    order.cancelledAt && 'cancelled',
    order.displayFinancialStatus,
    order.displayFulfillmentStatus,
  ];
  return {
    number: order.name,
    status: inWords(states.filter(Boolean).join(', ')),
    placed_at: order.createdAt,
    total: presented(order.currentTotalPriceSet),
  };
}

export const store: Store<Given> = {
  async order(api, owner, number) {
    const order = await ownedOrder(api, owner, number);
    const sent = order.fulfillments.filter(({ status }) => status === 'SUCCESS');
    // One parcel that has arrived must not speak for others that have not.
    const progress = new Set(sent.flatMap(({ displayStatus }) => displayStatus ?? []));
    const isAllSent = order.displayFulfillmentStatus === 'FULFILLED' && progress.size > 0;
    return {
      ...summarise(order),
      refunded: presented(order.totalRefundedSet),
      shipping: {
        status: inWords(isAllSent ? [...progress].join(', ') : order.displayFulfillmentStatus),
        address: order.shippingAddress?.formatted.join(', ') ?? null,
        parcels: sent.flatMap(({ trackingInfo, estimatedDeliveryAt }) =>
          trackingInfo.map(({ company, number, url }) => ({
            carrier: company,
            tracking_number: number,
            tracking_url: url,
            estimated_delivery: estimatedDeliveryAt,
          })),
        ),
      },
      items: order.lineItems.nodes.map(({ id, name, sku, quantity }) => ({ id, name, sku, quantity })),
    };
  },
  recentOrders: async (api, owner) =>
    (await search(api, owner, `email:${quoted(owner.email)}`, RECENT_ORDERS)).map(summarise),
};
