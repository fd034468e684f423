import { PlainServer } from './mcp/plain-server.js';
import type { Product } from './product.js';
import { call, say, type SeenPrompt } from './scripted-model.js';

function agent({ last }: SeenPrompt) {
  if (last.kind === 'event') return say('Your refund is on its way.');
  const [, order_id, amount] = /(\d{4}).*?(?:\$(\d+)|$)/.exec(last.text) ?? [];
  if (last.kind === 'customer' && amount) return call('refund', { order_id, amount: Number(amount) });
  if (last.kind === 'customer' && order_id) return call('lookup', { order_id });
  if (last.kind === 'customer') return say('Of course. What is the order number?');
  return say(
    /approval/.test(last.text)
      ? "I've asked our team to approve the refund, and will tell you here."
      : 'It was delivered on Tuesday.',
  );
}

const customer = (name: string, verified = true) => ({
  customer: { name, email: `${name.split(' ')[0]!.toLowerCase()}@example.com`, verified },
});

/** A project with something on every page of the console. */
export async function busyShop(product: Product) {
  const { url } = product.shop;
  product.model.respond(agent);
  const api = await product.project({
    tools: { refund: product.refundTool(), lookup: { ...product.lookupTool(), title: 'Look up order' } },
  });
  const mcp = new PlainServer(product.shop);
  await api.put('/v1/mcp-servers/warehouse', { url: mcp.url });
  await api.get('/v1/mcp-servers/warehouse/tools');
  product.shop.respond(({ path }) => ({ status: path === '/app' ? 503 : 200, json: { status: 'done' } }));

  await api.patch('/v1/project', { name: 'Fern & Kettle' });
  await api.put('/v1/channels/app', { type: 'webhook', url: `${url}/app`, max_attempts: 1 });
  await api.put('/v1/webhooks/slack', { url: `${url}/slack`, events: ['conversation.handoff'] });
  await api.put('/v1/connections/billing', {
    integration: 'chargebee',
    credentials: { site: 'fern', api_key: 'key_1234' },
    base_url: url,
  });
  await api.post('/v1/scenarios/examples', { agent: 'support' });
  await api.put('/v1/knowledge/articles/returns', {
    title: 'Returns',
    body: 'Send anything back within 30 days.',
  });
  await api.put('/v1/knowledge/articles/gifts', { title: 'Gift wrap', body: 'It is free.', status: 'draft' });
  await api.put('/v1/products/TEA-1', { name: 'Sencha, 100 g', price: 12.5, currency: 'USD', stock: 40 });
  await api.put('/v1/orders/1001', {
    customer: { email: 'ada@example.com' },
    status: 'delivered',
    items: [{ name: 'Glass teapot' }],
    total: 48,
    currency: 'USD',
  });

  const done = await api.chat(customer('Tomás Rivera'));
  await done.say('Please refund order 1003, it was $15.');
  await done.decide('approve');
  await done.replies(2);
  await api.post(`${done.path}/resolve`);

  const chat = await api.chat(customer('Ada Okafor'));
  await chat.say('Where is order 1001?');
  await chat.say('Found it, but the teapot is cracked. Can I get order 1001 refunded? It was $48.');
  await api.post(`${chat.path}/notes`, { text: 'Second breakage from this carrier this week.' });
  await (await api.chat(customer('Jun Park', false))).say('Order 1002 came twice. Please refund the $120.');
  await (await api.chat({ channel: 'app', ...customer('Lena Fischer') })).post('Can you help with an order?');
  await api.listOf(1, '/v1/operations');
  await api.put('/v1/simulations/greeting', {
    agent: 'support',
    lines: ['Hello'],
    expect: { reply_contains: ['order number'] },
  });
  const run = await api.post('/v1/simulation-runs');
  await api.listOf(1, `/v1/simulation-runs/${run.id}/results`);
  return { api, chat, run };
}
