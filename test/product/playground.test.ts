import { describe, expect, test } from '@jest/globals';
import { Chat, type Api } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { call, calls, recite, say, type SeenPrompt } from '../support/scripted-model.js';

const product = useProduct();
const ADA = verified('ada@example.com');

/** Calls the tool that the customer names, and otherwise repeats what it last learned. */
const obliging = ({ last }: SeenPrompt) =>
  last.kind === 'customer' ? call(last.text, { order_id: 'A1' }) : recite(last);

async function setUp(refundPolicy?: object, agent?: object) {
  product.model.respond(obliging);
  return product.project({
    tools: { refund: product.refundTool(refundPolicy), lookup: product.lookupTool() },
    agent,
  });
}

const play = async (api: Api, fields: object = {}) =>
  new Chat(api, (await api.post('/v1/playground/conversations', { agent: 'support', ...fields })).id);

describe('the playground', () => {
  test('reads are real, and a write passes the real gate but is never sent', async () => {
    const api = await setUp();
    const chat = await play(api);
    expect(await chat.say('lookup')).toEqual(['{"ok":true}']);
    expect(await chat.say('refund')).toEqual([expect.stringContaining('approval is pending')]);

    for (const list of ['conversations', 'approvals', 'executions'])
      expect(await api.list(`/v1/${list}`)).toEqual([]);
    expect(
      (await product.db.query('SELECT FROM operations WHERE conversation_id = $1', [chat.id])).rows,
    ).toEqual([]);
    expect(await api.list('/v1/conversations?simulated=true')).toMatchObject([
      { id: chat.id, simulated: true },
    ]);

    const { execution_id } = await chat.decide('approve');
    expect((await chat.replies(3))[2]).toMatch(/has succeeded[^]*simulation/);
    expect((await api.get(`/v1/executions/${execution_id}`)).response).toMatchObject({
      simulated: true,
      request: { url: `${product.shop.url}/refunds`, body: '{"order_id":"A1"}' },
    });
    expect(product.shop.requests.map(({ method }) => method)).toEqual(['GET']);
  });

  test('limits apply within it, and it uses up none of the live ones', async () => {
    const api = await setUp({
      require_approval: false,
      prevent_duplicates: false,
      rate_limits: [{ max: 1 }, { max: 1, scope: 'customer' }],
    });
    const chat = await play(api, ADA);
    await chat.say('refund');
    expect(await chat.say('refund')).toEqual([expect.stringContaining('would exceed')]);
    await (await api.chat(ADA)).say('refund');
    expect(product.shop.requests).toHaveLength(1);
  });

  test.each([true, false])('it blocks no live duplicate (verified: %s)', async (vouched) => {
    const api = await setUp();
    const customer = { email: 'ada@example.com', verified: vouched };
    const chat = await play(api, { customer });
    await chat.say('refund');
    expect(await chat.say('refund')).toEqual([expect.stringContaining('Not sent again')]);
    expect(await (await api.chat({ customer })).say('refund')).toEqual([
      expect.stringContaining('approval is pending'),
    ]);
  });

  test("a real customer's record is left alone, at the start and on signing in", async () => {
    const api = await setUp();
    const real = await api.chat({ customer: { ...ADA.customer, name: 'Ada' } });
    const { customer } = await real.get();
    const claim = { customer: { ...ADA.customer, name: 'Tester' } };
    await play(api, claim);
    const identified = await api.post(`${(await play(api)).path}/identify`, claim);

    expect(identified.customer).toMatchObject({ name: 'Tester', verified: true });
    expect((await real.get()).customer).toEqual(customer);
    expect((await (await api.chat(ADA)).get()).customer).toEqual(customer);
  });

  test('a transfer works, and no channel, subscriber or handoff URL hears of it', async () => {
    const api = await setUp({}, { handoff: { url: `${product.shop.url}/handoff` } });
    await api.put('/v1/channels/push', { type: 'webhook', url: `${product.shop.url}/replies` });
    await api.put('/v1/webhooks/team', {
      url: `${product.shop.url}/events`,
      events: ['conversation.handoff'],
    });
    await api.patch('/v1/tools/transfer_to_human', { policy: { require_approval: false } });
    const chat = await play(api, { channel: 'push' });
    await chat.say('transfer_to_human');
    expect(await chat.get()).toMatchObject({ status: 'human' });
    expect((await chat.messages()).map(({ delivery }) => delivery)).toEqual([null, null]);

    const live = await api.chat({ channel: 'push' });
    await live.say('transfer_to_human');
    await eventually(() =>
      expect(product.shop.requests.map(({ path }) => path).sort()).toEqual([
        '/events',
        '/handoff',
        '/replies',
      ]),
    );
    expect(product.shop.requests.filter(({ body }) => !body.includes(live.id))).toEqual([]);
  });

  test('built-in tools change its own conversation and no other record', async () => {
    const tools = ['add_label', 'create_support_ticket'];
    const api = await setUp({}, { tools });
    await api.patch('/v1/tools/create_support_ticket', { policy: { require_approval: false } });
    product.model.script(
      call('add_label', { label: 'billing' }),
      call('create_support_ticket', { subject: 'Late', description: 'Very late' }),
      say('Done.'),
    );
    const chat = await play(api, ADA);
    await chat.say('help');

    expect(await chat.executions()).toMatchObject(tools.map((tool) => ({ tool, status: 'succeeded' })));
    expect(await chat.get()).toMatchObject({ labels: ['billing'] });
    for (const list of ['tickets', 'customers']) expect(await api.list(`/v1/${list}`)).toEqual([]);
  });

  test("it uses up none of a real guest's tries", async () => {
    const api = await setUp({}, { tools: ['lookup_order'] });
    await api.patch('/v1/project', { guest_order_check: true });
    const tries = calls(Array(5).fill(['lookup_order', { order_number: 'A1', email: 'ada@example.com' }]));
    product.model.respond(({ last }) => (last.kind === 'customer' ? tries : say('Not found.')));
    for (const chat of [await play(api), await api.chat()]) {
      await chat.say('A1, ada@example.com');
      expect((await chat.executions()).map(({ error }) => error)).toEqual(Array(5).fill('order_not_found'));
    }
  });

  test('erasing a customer takes along what was played in their name', async () => {
    const api = await setUp();
    const { customer } = await (await api.chat(ADA)).get();
    const chat = await play(api, ADA);
    await api.delete(`/v1/customers/${customer.id}`);
    expect((await api.send('GET', chat.path)).status).toBe(404);
  });

  test('the conversation that follows a resolved one is simulated too', async () => {
    const api = await setUp({ require_approval: false });
    const chat = await play(api);
    await api.post(`${chat.path}/resolve`);
    expect(await chat.say('refund')).toEqual([expect.stringContaining('simulation')]);
    expect(product.shop.requests).toEqual([]);
  });

  test('writes are real when asked for', async () => {
    const api = await setUp({ require_approval: false });
    const started = await api.post('/v1/playground/conversations?wait=45', {
      agent: 'support',
      writes: 'real',
      text: 'refund',
    });
    expect(started).toMatchObject({ simulated: false, replies: [{ text: '{"ok":true}' }] });
    expect(product.shop.to('/refunds')).toHaveLength(1);
  });
});

test('every reply has the details of its own run, page by page', async () => {
  const api = await setUp();
  await api.put('/v1/scenarios/refunds', {
    agent: 'support',
    title: 'Refunds',
    description: 'Money back',
    instructions: '@refund',
  });
  const chat = await api.chat();
  product.model.script(
    say('Hello.'),
    call('select_scenario', { scenario: 'refunds' }),
    calls([['lookup'], ['refund', { order_id: 'A1' }]]),
    say('Asked.'),
    say('Refunded.'),
  );
  await chat.say('hi');
  await chat.say('refund A1');
  await chat.decide('approve');
  await chat.replies(3);

  const runs = await api.list(`${chat.path}/runs`);
  const refund = { tool: 'refund', decision: 'approval_required', status: 'succeeded' };
  expect(runs).toMatchObject([
    { reply: { text: 'Hello.' }, scenario: null, tools: [], tokens: { input: 100, cached: 64, output: 20 } },
    {
      scenario: 'refunds',
      tools: [
        { tool: 'select_scenario', decision: 'allowed' },
        { tool: 'lookup', decision: 'refused', error: 'invalid_arguments' },
        refund,
      ],
      tokens: { input: 300, output: 60 },
    },
    { reply: { text: 'Refunded.' }, tools: [refund], model_calls: [{ model: 'scripted', outcome: 'ok' }] },
  ]);
  const { next_cursor } = await api.get(`${chat.path}/runs?limit=2`);
  expect((await api.get(`${chat.path}/runs?cursor=${next_cursor}`)).data).toEqual(runs.slice(2));
  expect((await (await product.project()).send('GET', `${chat.path}/runs`)).status).toBe(404);
});

test('run details name the articles that a reply drew on', async () => {
  const api = await setUp();
  await api.put('/v1/knowledge/articles/returns', {
    title: 'Returns',
    body: 'Teapots can be returned within 30 days.',
    status: 'approved',
  });
  product.model.script(say('Within 30 days.'));
  const chat = await play(api);
  await chat.say('Can teapots be returned?');
  expect(await api.list(`${chat.path}/runs`)).toMatchObject([
    { sources: [{ article: 'returns', title: 'Returns' }] },
  ]);
});
