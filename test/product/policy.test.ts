import { expect, test } from '@jest/globals';
import type { Api, Chat } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { calls, recite } from '../support/scripted-model.js';

const product = useProduct({ COUNTERSIGN_SWEEP_SECONDS: '1' });
const KIM = verified('kim@example.com');
const FREE = { require_approval: false };

type Call = [tool: string, args: object];

/** Has the model make these calls in one message, and returns how each ended. */
async function make(chat: Chat, ...list: Call[]) {
  product.model.respond(({ last }) =>
    last.kind === 'customer' ? calls(JSON.parse(last.text)) : recite(last),
  );
  await chat.say(JSON.stringify(list));
  return (await chat.executions()).slice(-list.length).map(({ status, error }) => error ?? status);
}

let orders = 0;
const refund = (amount?: unknown, order_id = `order-${++orders}`): Call => ['refund', { order_id, amount }];
const lookup: Call = ['lookup', { order_id: 'A1' }];
const withRefund = (policy?: object) =>
  product.project({ tools: { refund: product.refundTool(policy), lookup: product.lookupTool() } });

/** Makes a project's counted runs older, as time would. */
async function age(api: Api, interval: string) {
  const { id } = await api.get('/v1/project');
  await product.db.query('UPDATE meter_readings SET at = at - $2::interval WHERE starts_with(meter, $1)', [
    id,
    interval,
  ]);
}

test('automatic approval takes only a well-formed amount, within the running total', async () => {
  const api = await withRefund({ auto_approve_when: [{ argument: 'amount', at_most: 50 }] });
  expect(await make(await api.chat(KIM), refund(), refund('5000'), refund(-5), refund(1e9))).toEqual([
    'pending_approval',
    'invalid_arguments',
    'pending_approval',
    'pending_approval',
  ]);
  expect(await make(await api.chat(KIM), refund(49))).toEqual(['succeeded']);
  expect(await make(await api.chat(KIM), refund(48))).toEqual(['pending_approval']);
  expect(await make(await api.chat(), refund(1))).toEqual(['pending_approval']);
  expect(product.shop.requests).toMatchObject([{ json: { amount: 49 } }]);
});

test('splitting a refund over calls and conversations at once gains nothing', async () => {
  const api = await withRefund({ auto_approve_when: [{ argument: 'amount', at_most: 50 }] });
  const endings = await Promise.all(
    [1, 2, 3].map(async () => make(await api.chat(KIM), refund(20), refund(20))),
  );
  expect(endings.flat().sort()).toEqual([...Array(4).fill('pending_approval'), 'succeeded', 'succeeded']);
});

test('every condition of automatic approval must hold', async () => {
  const api = await withRefund({
    auto_approve_when: [
      { argument: 'amount', at_most: 50 },
      { argument: 'order_id', one_of: ['A1'] },
    ],
  });
  expect(await make(await api.chat(KIM), refund(5, 'B2'), refund(5, 'A1'))).toEqual([
    'pending_approval',
    'succeeded',
  ]);
});

test('a limit of five a minute lets exactly five of fifty conversations on two workers through', async () => {
  const second = await product.spawn(['worker']);
  const api = await withRefund({ ...FREE, rate_limits: [{ max: 5, per: 'minute' }] });
  const endings = await Promise.all(
    Array.from({ length: 50 }, async () => make(await api.chat(), refund(1))),
  );
  await second.stop('SIGTERM');

  expect(product.shop.requests).toHaveLength(5);
  expect(endings.flat().filter((ending) => ending === 'rate_limited')).toHaveLength(45);
}, 120_000);

test.each([
  ['minute', '40 seconds', '21 seconds'],
  ['hour', '58 minutes', '3 minutes'],
  ['day', '23 hours', '2 hours'],
  ['week', '6 days', '25 hours'],
])('a limit per %s slides', async (per, notQuite, theRest) => {
  const api = await withRefund({ ...FREE, rate_limits: [{ max: 1, per }] });
  const chat = await api.chat();
  await make(chat, refund());
  await age(api, notQuite);
  expect(await make(chat, refund())).toEqual(['rate_limited']);
  await age(api, theRest);
  expect(await make(chat, refund(), refund())).toEqual(['succeeded', 'rate_limited']);
});

test('a sum of money is capped to the cent, and counts what came before the limit', async () => {
  const api = await withRefund(FREE);
  await make(await api.chat(KIM), refund(0.1));
  await api.patch('/v1/tools/refund', {
    policy: { rate_limits: [{ max: 0.3, per: 'lifetime', scope: 'customer', sum: 'amount' }] },
  });

  expect(
    await make(await api.chat(KIM), refund(0.21), refund(0.2), refund(0.01), refund(), refund(-1)),
  ).toEqual(['rate_limited', 'succeeded', 'rate_limited', 'amount_required', 'amount_required']);
  expect(await make(await api.chat(verified('lee@example.com')), refund(0.3))).toEqual(['succeeded']);
  expect(await make(await api.chat(), refund(0.1))).toEqual(['customer_not_verified']);
});

test('by default a conversation gets ten writes a minute, and an empty list lifts that', async () => {
  const api = await withRefund(FREE);
  const chat = await api.chat();
  expect(await make(chat, ...Array.from({ length: 11 }, () => refund()))).toEqual([
    ...Array(10).fill('succeeded'),
    'rate_limited',
  ]);
  expect(await make(await api.chat(), refund())).toEqual(['succeeded']);
  await api.patch('/v1/tools/refund', { policy: { rate_limits: [] } });
  expect(await make(chat, refund())).toEqual(['succeeded']);
});

test('reads are limited too', async () => {
  const api = await product.project({
    tools: { lookup: product.lookupTool({ rate_limits: [{ max: 2, scope: 'conversation' }] }) },
  });
  expect(await make(await api.chat(), lookup, lookup, lookup)).toEqual([
    'succeeded',
    'succeeded',
    'rate_limited',
  ]);
  expect(product.shop.requests).toHaveLength(2);
});

test('a read can be put under approval', async () => {
  const chat = await (
    await product.project({ tools: { lookup: product.lookupTool({ require_approval: true }) } })
  ).chat();
  expect(await make(chat, lookup)).toEqual(['pending_approval']);
  await chat.decide('approve');
  expect((await chat.replies(2))[1]).toMatch(/has succeeded[^]*"ok":true/);
});

test('an approved action waits for its slot and then runs', async () => {
  const api = await withRefund({ rate_limits: [{ max: 1, per: 'minute' }] });
  const [first, second] = [await api.chat(), await api.chat()];
  for (const chat of [first, second]) await make(chat, refund());
  await first.decide('approve');
  await first.replies(2);

  await age(api, '58 seconds');
  await second.decide('approve');
  expect((await second.replies(2))[1]).toContain('has succeeded');
  const { rows } = await product.db.query(
    "SELECT max(at) - min(at) >= '1 minute' AS apart FROM meter_readings WHERE meter = $1",
    [`${(await api.get('/v1/project')).id} refund runs`],
  );
  expect(rows).toEqual([{ apart: true }]);
});

test('an approved action that finds no slot by its deadline expires, and the customer is told', async () => {
  const api = await withRefund({ ...FREE, rate_limits: [{ max: 1, per: 'day' }] });
  const chat = await api.chat();
  await make(chat, refund());
  await api.patch('/v1/tools/refund', { policy: { require_approval: true } });
  await make(chat, refund());
  await product.db.query(
    "UPDATE executions SET deadline = now() + '1 second' WHERE conversation_id = $1 AND status = 'pending_approval'",
    [chat.id],
  );
  await chat.decide('approve');

  expect((await chat.replies(3))[2]).toContain('has expired');
  expect(product.shop.requests).toHaveLength(1);
});

test('one switch pauses all writes: reads go on, and approved writes wait for it to be lifted', async () => {
  const api = await withRefund();
  await api.put('/v1/tools/credit', product.refundTool(FREE));
  const manager = await api.withRole('manager');
  const chat = await api.chat();
  await manager.patch('/v1/project', { writes_paused: true });

  expect(await make(chat, lookup, ['credit', { order_id: 'A1' }], refund())).toEqual([
    'succeeded',
    'writes_paused',
    'pending_approval',
  ]);
  await chat.decide('approve');
  await eventually(async () =>
    expect((await chat.executions())[2]).toMatchObject({ status: 'queued', error: 'writes_paused' }),
  );
  expect(product.shop.to('/refunds')).toEqual([]);

  await manager.patch('/v1/project', { writes_paused: false });
  await chat.replies(2);
  expect(product.shop.to('/refunds')).toHaveLength(1);
});

test('the strict preset puts every write under approval and caps a tool across the project', async () => {
  const api = await withRefund({ ...FREE, rate_limits: [] });
  await api.patch('/v1/project', { policy_preset: 'strict' });
  expect(await make(await api.chat(KIM), refund(1))).toEqual(['pending_approval']);
  for (const expected of ['succeeded', 'succeeded'])
    expect(await make(await api.chat(), ...Array(30).fill(lookup))).toEqual(Array(30).fill(expected));
  expect(await make(await api.chat(), lookup)).toEqual(['rate_limited']);
});

test('the same write is not made twice while open, and needs a person within a day of its success', async () => {
  const api = await withRefund();
  const first = await api.chat(KIM);
  expect(await make(first, refund(5, 'A1'), ['refund', { amount: 5, order_id: 'A1' }])).toEqual([
    'pending_approval',
    'duplicate',
  ]);
  expect(await make(await api.chat(KIM), refund(5, 'A1'))).toEqual(['duplicate']);
  await first.decide('approve');
  await first.replies(2);

  await api.patch('/v1/tools/refund', { policy: FREE });
  const later = await api.chat(KIM);
  expect(await make(later, refund(5, 'A1'))).toEqual(['pending_approval']);
  expect(await later.approvals()).toMatchObject([{ possible_duplicate: true }]);
  expect(await make(await api.chat(verified('lee@example.com')), refund(5, 'A1'))).toEqual(['succeeded']);
});

test('a write that is only spelt differently is left to a person as a possible duplicate, and is never blocked', async () => {
  const api = await withRefund();
  const first = await api.chat(KIM);
  await make(first, refund(5, 'ab-1001'), refund(5, '#ab-1001'), refund(5, 'ab-1002'), refund(6, '#ab-1001'));
  const waiting = await first.approvals(4);
  const marked = waiting.filter(({ possible_duplicate }) => possible_duplicate);
  expect(marked).toMatchObject([{ arguments: { order_id: '#ab-1001', amount: 5 } }]);
  for (const { id } of waiting) if (id !== marked[0].id) await api.post(`/v1/approvals/${id}/deny`);
  await api.post(`/v1/approvals/${marked[0].id}/approve`);
  await api.listOf(1, '/v1/executions?status=succeeded');

  await api.patch('/v1/tools/refund', { policy: FREE });
  expect(await make(await api.chat(KIM), refund(5, ' AB-1001 '))).toEqual(['pending_approval']);
  expect(await make(await api.chat(KIM), refund(5, 'AB-1002'))).toEqual(['succeeded']);

  // A claim matches another stranger's writes, but never its real owner's.
  const claimant = () => api.chat({ customer: { email: 'kim@example.com' } });
  expect(await make(await claimant(), refund(5, 'ab-1002'))).toEqual(['succeeded']);
  expect(await make(await claimant(), refund(5, '#ab-1002'))).toEqual(['pending_approval']);
});

test('a change of policy applies from the next call of a running conversation, and to an approved one', async () => {
  const api = await withRefund();
  const manager = await api.withRole('manager');
  const chat = await api.chat();
  expect(await make(chat, lookup, refund())).toEqual(['succeeded', 'pending_approval']);

  await manager.patch('/v1/tools/refund', { policy: { enabled: false } });
  await manager.patch('/v1/tools/lookup', { policy: { channels: ['webhook'] } });
  expect(await make(chat, lookup, refund())).toEqual(['channel_not_allowed', 'tool_disabled']);
  expect(product.model.requests.at(-1)?.tools?.map((tool) => tool.function.name) ?? []).not.toContain(
    'lookup',
  );
  await chat.decide('approve');
  expect((await chat.replies(3))[2]).toContain('was blocked');
  expect(product.shop.requests).toHaveLength(1);
});

test("a tool that uses the customer's email needs that email to be verified", async () => {
  const tool = product.refundTool(FREE, { body: { email: '{{ context.ticket.customer_email }}' } });
  const api = await product.project({ tools: { refund: tool } });
  expect(await make(await api.chat({ customer: { email: 'kim@example.com' } }), refund())).toEqual([
    'customer_not_verified',
  ]);
  expect(await make(await api.chat(KIM), refund())).toEqual(['succeeded']);
  expect(product.shop.requests).toMatchObject([{ json: { email: 'kim@example.com' } }]);
});

test("a tool outside the agent's list is refused in code", async () => {
  const api = await product.project({
    tools: { refund: product.refundTool(FREE), lookup: product.lookupTool() },
    agent: { tools: ['lookup'] },
  });
  expect(await make(await api.chat(), refund())).toEqual(['tool_not_offered']);
});

test('a throttled write is tried again under the same key, and counted once', async () => {
  const api = await withRefund({ ...FREE, rate_limits: [{ max: 1 }] });
  product.shop.respond(() => ({ status: product.shop.requests.length === 1 ? 429 : 200 }));
  expect(await make(await api.chat(), refund())).toEqual(['succeeded']);
  const [first, second] = product.shop.requests.map(({ headers }) => headers['idempotency-key']);
  expect(second).toBe(first);
});
