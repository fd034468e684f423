import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { call, calls, recite, say, type SeenPrompt } from '../support/scripted-model.js';

const product = useProduct();
const REFUND = { order_id: 'A1', amount: 20 };

/** Refunds on request, and otherwise repeats what it last learned. */
const refunder = ({ last }: SeenPrompt) =>
  last.kind === 'customer' && last.text.startsWith('refund') ? call('refund', REFUND) : recite(last);

async function awaitingRefund(policy?: object) {
  const api = await product.project({
    tools: { refund: product.refundTool(policy), lookup: product.lookupTool() },
  });
  product.model.respond(refunder);
  const chat = await api.chat();
  expect(await chat.say('refund A1')).toEqual([expect.stringContaining('approval is pending')]);
  const [approval] = await chat.approvals();
  return { api, chat, approval };
}

test('twenty approvals at once send one request and one message', async () => {
  const { api, chat, approval } = await awaitingRefund();
  expect(product.shop.requests).toEqual([]);

  const answers = await Promise.all(
    Array.from({ length: 20 }, () => api.send('POST', `/v1/approvals/${approval.id}/approve`)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
  expect((await chat.replies(2))[1]).toContain('has succeeded');

  expect(await chat.say('thanks')).toEqual(['thanks']);
  await chat.replies(3);
  expect(product.shop.requests).toMatchObject([
    { json: REFUND, headers: { 'idempotency-key': approval.execution_id } },
  ]);
});

test('what was shown is what runs, even after a crash and a change of mind by the model', async () => {
  const { chat, approval } = await awaitingRefund();
  expect(approval.arguments).toEqual(REFUND);
  await product.restart();
  product.model.respond(({ last }) =>
    last.kind === 'event' ? say('Refunded.') : call('refund', { ...REFUND, amount: 200 }),
  );

  await chat.decide('approve');
  await chat.replies(2);
  expect(product.shop.requests.map(({ json }) => json)).toEqual([REFUND]);
});

test('each call of one message is decided on its own, and keeps exactly one result', async () => {
  const cancel = product.refundTool(undefined, { url: `${product.shop.url}/cancellations` });
  const api = await product.project({
    tools: { lookup: product.lookupTool(), refund: product.refundTool(), cancel },
  });
  const three = calls([
    ['lookup', { order_id: 'A1' }],
    ['refund', REFUND],
    ['cancel', { order_id: 'B2' }],
  ]);
  product.model.respond(({ last }) => (last.kind === 'customer' ? three : recite(last)));
  const chat = await api.chat();
  await chat.say('refund one, cancel the other');

  const pending = await chat.approvals(2);
  const idOf = (tool: string) => pending.find((approval) => approval.tool === tool).id;
  await api.post(`/v1/approvals/${idOf('refund')}/approve`);
  await chat.replies(2);
  await api.post(`/v1/approvals/${idOf('cancel')}/deny`, {
    reason: 'fraud score 9',
    customer_message: 'It has shipped.',
  });
  expect((await chat.replies(3))[2]).toMatch(/cancel call was denied[^]*It has shipped\./);

  expect(['/orders', '/refunds', '/cancellations'].map((path) => product.shop.to(path).length)).toEqual([
    1, 1, 0,
  ]);
  expect((await chat.executions()).map(({ status }) => status)).toEqual(['succeeded', 'succeeded', 'denied']);
  for (const { messages } of product.model.requests.slice(1)) {
    expect(messages.filter(({ role }) => role === 'tool')).toHaveLength(3);
    expect(JSON.stringify(messages)).not.toContain('fraud score');
  }
});

test('the chat goes on, with real lookups, while an approval waits', async () => {
  const { chat, approval } = await awaitingRefund();
  product.shop.respond(() => ({ json: { status: 'shipped' } }));
  product.model.script(call('lookup', { order_id: 'B2' }), ({ last }) => recite(last));

  expect(await chat.say('and where is B2?')).toEqual(['{"status":"shipped"}']);
  await eventually(async () =>
    expect(await chat.state()).toEqual({
      phase: 'waiting_for_approval',
      pending_approvals: [approval.id],
      tool_runs: { lookup: 1 },
      failed_replies: [],
      source: 'workflow',
    }),
  );
});

test('an approval goes stale when the destination changes, and the customer is told', async () => {
  const { api, chat, approval } = await awaitingRefund();
  await api.patch('/v1/tools/refund', { http: { url: `${product.shop.url}/elsewhere` } });
  await chat.decide('approve');

  expect((await chat.replies(2))[1]).toContain('went stale');
  expect(await chat.executions()).toMatchObject([{ status: 'stale' }]);
  expect(await api.get(`/v1/approvals/${approval.id}`)).toMatchObject({ status: 'stale' });
  expect(product.shop.requests).toEqual([]);
});

test('an approval goes stale when the customer turns out to be someone else', async () => {
  const { api, chat } = await awaitingRefund();
  await api.post(`${chat.path}/identify`, { email: 'kim@example.com', verified: true });
  await chat.decide('approve');
  expect((await chat.replies(2))[1]).toContain('went stale');
  expect(product.shop.requests).toEqual([]);
});

test('a new description, policy or secret leaves an approval valid', async () => {
  const { api, chat } = await awaitingRefund();
  await api.patch('/v1/tools/refund', {
    description: 'Gives money back',
    policy: { approval_timeout_seconds: 600 },
    http: { auth: { type: 'bearer', token: 'rotated-secret' } },
  });
  await chat.decide('approve');
  await chat.replies(2);
  expect(product.shop.requests).toMatchObject([{ headers: { authorization: 'Bearer rotated-secret' } }]);
});

test('an outcome is told in plain words when the model fails', async () => {
  const { chat } = await awaitingRefund();
  product.model.respond(say(''));
  await chat.decide('approve', { customer_message: 'Sorry for the trouble.' });
  expect((await chat.replies(2))[1]).toBe(
    'Your request "Refund order" has been completed. Sorry for the trouble.',
  );
  expect(await chat.get()).toMatchObject({ status: 'active' });
});

test('two approvers must be two different keys', async () => {
  const { api, chat, approval } = await awaitingRefund({ required_approvers: 2 });
  const path = `/v1/approvals/${approval.id}/approve`;
  expect(await api.post(path)).toMatchObject({ status: 'pending' });
  expect(await api.send('POST', path)).toMatchObject({ status: 409, body: { code: 'already_approved' } });
  expect(await chat.executions()).toMatchObject([{ status: 'pending_approval' }]);

  expect(await (await api.withRole('manager')).post(path)).toMatchObject({ status: 'approved' });
  await chat.replies(2);
  expect(product.shop.requests).toHaveLength(1);
});

test('service and support keys cannot decide a refund, and another project cannot see it', async () => {
  const { api, chat, approval } = await awaitingRefund();
  const callers = [await api.withRole('service'), await api.withRole('support'), await product.project()];
  for (const verdict of ['approve', 'deny']) {
    const answers = await Promise.all(
      callers.map((caller) => caller.send('POST', `/v1/approvals/${approval.id}/${verdict}`)),
    );
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 404]);
  }
  await chat.approvals(1);
});

test('a flood of requests stops at the cap', async () => {
  const api = await product.project({ tools: { refund: product.refundTool() } });
  await api.patch('/v1/project', { max_pending_approvals: 2 });
  product.model.script(calls(['A', 'B', 'C'].map((order_id) => ['refund', { order_id }])), say('Asked.'));
  const chat = await api.chat();
  await chat.say('refund everything');
  expect((await chat.executions()).map(({ status, error }) => error ?? status)).toEqual([
    'pending_approval',
    'pending_approval',
    'too_many_pending_approvals',
  ]);
});
