import { Client } from './client.js';
import type { Cluster } from './cluster.js';
import { TOOL_TIMEOUT_SECONDS } from './mocks.js';
import type { Plan, WriteTool } from './plan.js';

/** Sets up the shop's project through the public API, and returns its admin. Every write needs approval. */
export async function setUpProject(cluster: Cluster, mocksUrl: string, { limits, size }: Plan) {
  const root = new Client(cluster, cluster.rootKey);
  const { admin_key } = await root.post('/v1/projects', { slug: 'chaos', name: 'Fault suite' });
  const api = new Client(cluster, admin_key);
  const order = { name: 'order_id', type: 'string', required: true };

  const policies: Record<WriteTool, object> = {
    refund: { rate_limits: [] },
    credit: { rate_limits: [] },
    voucher: {
      rate_limits: [
        { max: limits.vouchers, per: 'lifetime' },
        { max: limits.voucherSumPerCustomer, per: 'lifetime', scope: 'customer', sum: 'amount' },
      ],
    },
    // Past its limit an approved upgrade waits for a slot, until this deadline.
    upgrade: { approval_timeout_seconds: 10, rate_limits: [{ max: limits.upgrades, per: 'day' }] },
  };
  for (const [name, policy] of Object.entries(policies)) {
    await api.put(`/v1/tools/${name}`, {
      type: 'http',
      description: `Gives a ${name}`,
      parameters: [order, { name: 'amount', type: 'number', required: true }],
      http: {
        method: 'POST',
        url: `${mocksUrl}/${name}`,
        body: {
          order_id: '{{ order_id }}',
          amount: '{{ amount }}',
          email: '{{ context.ticket.customer_email }}',
        },
        timeout_seconds: TOOL_TIMEOUT_SECONDS,
        idempotent: name === 'credit',
      },
      policy,
    });
  }
  await api.put('/v1/tools/lookup', {
    type: 'http',
    description: 'Looks up an order',
    parameters: [order],
    http: { method: 'GET', url: `${mocksUrl}/orders/{{ order_id }}` },
  });
  await api.patch('/v1/project', { max_pending_approvals: size.writes });
  await api.put('/v1/agents/support', { name: 'Support', instructions: 'Help the customer.' });
  await api.put('/v1/channels/push', { type: 'webhook', url: `${mocksUrl}/channel`, max_attempts: 2 });
  return api;
}
