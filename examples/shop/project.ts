// The example as the REST API takes it: a project, two tools, an agent and a scenario.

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
  get_order: {
    type: 'http',
    title: 'Get order',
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
      'Be brief and friendly.',
    tools: ['get_order'],
  },
};

/** PUT /v1/scenarios/{slug}. The agent has `refund_order` only while this scenario is active. */
export const REFUND_SCENARIO = {
  slug: 'refund',
  definition: {
    agent: SHOP_AGENT.slug,
    title: 'Refund an order',
    description: 'The customer wants money back for an order.',
    instructions: [
      '1. Ask for the order number, unless the customer has given it.',
      '2. Use @get_order to see how much is refundable.',
      '3. Call @refund_order for the amount that they ask for, or else for all of it. Never ask for more than is refundable.',
      '4. Tell the customer that a manager will decide.',
    ].join('\n'),
  },
};
