// The example as the REST API takes it: a project, two tools and an agent.

/** POST /v1/projects */
export const SHOP_PROJECT = { slug: 'example-shop', name: 'Example shop' };

const orderId = {
  name: 'order_id',
  type: 'string',
  description: 'The order number, such as 1001',
  required: true,
};

/** PUT /v1/tools/{slug} */
export const shopTools = (storeUrl: string): Record<string, object> => ({
  lookup_order: {
    type: 'http',
    title: 'Look up order',
    description: "Gets an order's item, delivery status, total and the amount that can still be refunded.",
    parameters: [orderId],
    http: { method: 'GET', url: `${storeUrl}/orders/{{ order_id }}` },
  },
  refund_order: {
    type: 'http',
    title: 'Refund order',
    description: 'Refunds all or part of an order. Look the order up first.',
    parameters: [orderId, { name: 'amount', type: 'number', description: 'In US dollars', required: true }],
    // The store honours Idempotency-Key, so a request whose answer was lost can safely be sent again.
    http: { method: 'POST', url: `${storeUrl}/orders/{{ order_id }}/refunds`, idempotent: true },
    policy: { require_approval: true },
  },
});

/** PUT /v1/agents/{slug} */
export const SHOP_AGENT = {
  slug: 'support',
  definition: {
    name: 'Shop support',
    instructions:
      'You help the customers of a small kitchenware shop. Look an order up before you say anything about it. ' +
      'Refund an order when the customer asks, and never more than is refundable. Be brief and friendly.',
    tools: ['lookup_order', 'refund_order'],
  },
};
