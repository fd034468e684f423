import { expect, test } from '@jest/globals';
import type { Api, Json } from '../support/api.js';
import { eventually, Latch } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { call, fail, recite, type SeenPrompt } from '../support/scripted-model.js';
import { signedPayload } from '../support/signatures.js';

const product = useProduct({ COUNTERSIGN_SWEEP_SECONDS: '1' });
const NO_APPROVAL = { require_approval: false };

/** Calls the tool that the customer names, gives up on "break", and otherwise repeats. */
function agent({ last }: SeenPrompt) {
  if (last.kind !== 'customer') return recite(last);
  if (last.text === 'break') return fail(400);
  return ['refund', 'lookup'].includes(last.text) ? call(last.text, { order_id: 'ORDER-77' }) : recite(last);
}

async function project(policy?: object, fields?: object) {
  product.model.respond(agent);
  return product.project({
    tools: { refund: product.refundTool(policy), lookup: product.lookupTool() },
    agent: fields,
  });
}

const subscribe = (api: Api, slug: string, events: string[], fields?: object) =>
  api.put(`/v1/webhooks/${slug}`, { url: `${product.shop.url}/${slug}`, events, ...fields });

const received = (path: string, count: number) =>
  eventually(() => {
    expect(product.shop.to(path)).toHaveLength(count);
    return product.shop.to(path);
  });

const auditedActions = async (subject: string) =>
  (await product.db.query('SELECT action FROM audit_entries WHERE subject = $1', [subject])).rows.map(
    ({ action }) => action,
  );

test('subscribers hear of an approval from request to outcome, signed and without its arguments', async () => {
  const api = await project({ remind_after_seconds: 1 });
  const events = ['approval.requested', 'approval.reminder', 'approval.decided', 'action.finished'];
  const { secret } = await subscribe(api, 'events', events);
  const chat = await api.chat();
  product.shop.respond(({ path }) => ({ status: path.startsWith('/orders') ? 404 : 200 }));
  await chat.say('lookup');
  await chat.say('refund');
  await received('/events', 2);
  const { id, execution_id } = await chat.decide('approve');

  const payloads = (await received('/events', 4)).map((request) => signedPayload(request, secret));
  expect(payloads.map(({ type }) => type)).toEqual(events);
  expect(payloads.map(({ data }) => data)).toMatchObject([
    { id, conversation_id: chat.id, tool: 'refund' },
    { id },
    { id, status: 'approved' },
    { id: execution_id, status: 'succeeded' },
  ]);
  expect(payloads[0].text).toContain('`refund` needs approval');
  expect(JSON.stringify(payloads)).not.toContain('ORDER-77');
});

test("a receiver that hangs holds up no other, and a customer's markup stays text", async () => {
  const api = await project();
  await subscribe(api, 'hangs', ['message.created']);
  await subscribe(api, 'slack', ['message.created']);
  const latch = new Latch();
  product.shop.respond(({ path }) => (path === '/hangs' ? latch.hold({}) : {}));
  await (await api.chat()).say('<!channel> *now*');

  const payloads = (await received('/slack', 2)).map(({ json }): Json => json);
  expect(payloads.map(({ data }) => data.role)).toEqual(['customer', 'assistant']);
  expect(payloads[0]).toMatchObject({
    data: { text: '<!channel> *now*' },
    text: expect.stringContaining('`&lt;!channel&gt; *now*`'),
  });
  latch.release();
  await received('/hangs', 2);
});

test('a notification that fails is in Operations, and a retry takes it to the corrected URL', async () => {
  const api = await project();
  await subscribe(api, 'down', ['approval.requested'], { max_attempts: 2 });
  product.shop.respond(({ path }) => ({ status: path === '/down' ? 500 : 200 }));
  await (await api.chat()).say('refund');
  const [item] = await api.listOf(1, '/v1/operations');
  expect(item).toMatchObject({ kind: 'failed_notification', source: 'webhooks/down', reason: 'http_500' });

  await api.patch('/v1/webhooks/down', { url: `${product.shop.url}/up` });
  expect((await (await product.project()).send('POST', item.action.path)).status).toBe(404);
  await api.post(item.action.path);
  await received('/up', 1);
  expect(product.shop.requests.map(({ headers }) => headers['webhook-id'])).toEqual(Array(3).fill(item.id));
  expect(await api.list('/v1/operations')).toEqual([]);
  expect(await auditedActions(item.id)).toEqual(['notification.retried']);
});

test('a notification whose worker was killed while sending it is sent again under the same id', async () => {
  const api = await project();
  await subscribe(api, 'events', ['approval.requested']);
  const latch = new Latch();
  product.shop.respond(() => latch.hold({}));
  const chat = await api.chat();
  await chat.say('refund');
  await latch.reached;
  await product.restart();
  latch.release();
  // Stands in for the wait until the dead worker's claim runs out.
  await product.db.query(
    'UPDATE notifications SET due_at = now() WHERE conversation_id = $1 AND due_at IS NOT NULL',
    [chat.id],
  );

  const [first, second] = await received('/events', 2);
  expect(second).toMatchObject({
    body: first!.body,
    headers: { 'webhook-id': first!.headers['webhook-id'] },
  });
});

test('a handoff is posted with its transcript, and shows to support at once', async () => {
  const api = await project(undefined, { fallback_message: 'One moment.' });
  const { handoff } = await api.patch('/v1/agents/support', {
    handoff: { url: `${product.shop.url}/handoff`, rules: 'When asked.' },
  });
  expect((await api.get('/v1/agents/support')).handoff).toEqual({ url: handoff.url, rules: 'When asked.' });
  await subscribe(api, 'events', ['conversation.handoff']);
  const chat = await api.chat({ customer: { ...verified('ada@example.com').customer, name: 'Ada <@U1>' } });
  await chat.say('hi');
  await chat.say('break');

  const [request] = await received('/handoff', 1);
  expect(signedPayload(request!, handoff.secret)).toEqual({
    type: 'agent.transfer_to_human',
    created_at: expect.any(String),
    agent: { id: 'support', name: 'Support' },
    surface: 'api',
    conversation_id: chat.id,
    person: { name: 'Ada <@U1>', contact: 'ada@example.com' },
    summary: expect.stringContaining('could not go on'),
    transcript: [
      { role: 'customer', content: 'hi' },
      { role: 'assistant', content: 'hi' },
      { role: 'customer', content: 'break' },
      { role: 'assistant', content: 'One moment.' },
    ],
    text: expect.stringContaining('`Ada &lt;@U1&gt;, ada@example.com` needs a person'),
  });
  expect(await received('/events', 1)).toMatchObject([{ json: { type: 'conversation.handoff' } }]);
  expect(await (await api.withRole('support')).list('/v1/operations')).toMatchObject([
    { kind: 'waiting_for_person', id: chat.id, dismiss: null, action: { path: `${chat.path}/replies` } },
  ]);
});

test.each([
  ['replies', { text: 'Here now.' }],
  ['handback', undefined],
  ['resolve', undefined],
])('a message that a person leaves unanswered shows after five minutes, until /%s', async (move, body) => {
  const api = await project();
  const chat = await api.chat();
  await api.post(`${chat.path}/takeover`);
  await chat.say('anyone?');
  expect(await api.list('/v1/operations')).toEqual([]);

  await product.db.query(
    `UPDATE operations SET opened_at = opened_at - interval '5 minutes' WHERE conversation_id = $1`,
    [chat.id],
  );
  expect(await api.list('/v1/operations')).toMatchObject([
    { kind: 'waiting_for_person', reason: 'unanswered' },
  ]);
  await api.post(`${chat.path}/${move}`, body);
  expect(await api.list('/v1/operations')).toEqual([]);
});

test('webhook and handoff URLs are checked on save', async () => {
  const api = await product.project();
  const url = product.shop.url.replace('127.0.0.1', 'localhost');
  const refusedField = async (path: string, body: object) => (await api.send('PUT', path, body)).body.field;
  expect(await refusedField('/v1/webhooks/a', { url, events: ['reply.failed'] })).toBe('url');
  expect(await refusedField('/v1/webhooks/a', { url: product.shop.url, events: ['nothing'] })).toBe(
    'events.0',
  );
  expect(await refusedField('/v1/agents/a', { name: 'A', instructions: '', handoff: { url } })).toBe(
    'handoff.url',
  );
});

test('a flood of one fault buries no other, pages without gaps, and is retried at once', async () => {
  const api = await project(NO_APPROVAL);
  await api.put('/v1/channels/app', { type: 'webhook', url: `${product.shop.url}/replies`, max_attempts: 1 });
  await subscribe(api, 'events', ['reply.failed']);
  product.shop.respond(({ path }) => ({ status: path === '/events' ? 200 : 503 }));
  const chat = await api.chat({ channel: 'app' });
  for (const text of ['1', '2', '3', '4', '5']) await chat.say(text);
  await api.listOf(5, `/v1/operations?conversation=${chat.id}`);
  await received('/events', 5);
  await (await api.chat()).say('refund');
  await api.listOf(1, '/v1/operations?kind=unknown_outcome');

  const first = await api.get('/v1/operations?limit=2');
  expect(first.data).toMatchObject([
    { kind: 'failed_reply', repeated: true, group: { open: 5, last_24_hours: 5 } },
    { kind: 'unknown_outcome', repeated: false, dismiss: null, group: { open: 1, retry: null } },
  ]);
  expect(await api.list('/v1/operations?grouped=true')).toEqual(first.data);
  expect(await (await api.withRole('support')).list('/v1/operations')).toEqual([]);
  expect(await (await product.project()).list('/v1/operations')).toEqual([]);
  expect((await api.send('GET', '/v1/operations?cursor=1_2')).status).toBe(400);

  const [reply, unknown] = first.data;
  await api.post(reply.dismiss.path);
  expect((await api.send('POST', reply.dismiss.path)).status).toBe(409);
  expect(await auditedActions(reply.id)).toEqual(['operation.dismissed']);
  expect((await api.get(`/v1/operations?cursor=${first.next_cursor}`)).data).toHaveLength(4);

  product.shop.reset();
  expect(await api.post(reply.group.retry.path)).toEqual({ retried: 4, remaining: 0 });
  expect((await received('/replies', 4)).map(({ json }) => (json as Json).data.text)).toEqual([
    '2',
    '3',
    '4',
    '5',
  ]);
  await api.post(unknown.action.path, { outcome: 'failed' });
  expect(await api.list('/v1/operations')).toEqual([]);
});

test('an approval shows only once it has aged, and cannot be dismissed', async () => {
  const api = await project();
  const chat = await api.chat();
  await chat.say('refund');
  expect(await api.list('/v1/operations')).toEqual([]);

  const { rows } = await product.db.query(
    `UPDATE operations SET opened_at = opened_at - interval '61 minutes' WHERE conversation_id = $1 RETURNING id`,
    [chat.id],
  );
  const [item] = await api.list('/v1/operations');
  expect(await api.get(item.action.path)).toMatchObject({ id: item.id, status: 'pending' });
  expect((await api.send('POST', `/v1/operations/${rows[0].id}/dismiss`)).body.code).toBe('not_dismissible');
});

test("a tool's refused credentials are flagged until it works again or is changed", async () => {
  const api = await project();
  const chat = await api.chat();
  const lookUp = (status: number, text = '') => {
    product.shop.respond(() => ({ status, text }));
    return chat.say('lookup');
  };
  await lookUp(403, 'This order belongs to another shop');
  expect(await api.list('/v1/operations')).toEqual([]);

  await lookUp(401);
  expect(await api.list('/v1/operations')).toMatchObject([
    { kind: 'broken_credentials', id: 'tools/lookup', reason: 'http_401' },
  ]);
  await lookUp(200);
  await api.listOf(0, '/v1/operations');

  await lookUp(403, '{"error":"invalid_api_key"}');
  expect(await api.list('/v1/operations')).toMatchObject([{ reason: 'http_403' }]);
  await api.patch('/v1/tools/lookup', { http: { auth: { type: 'bearer', token: 'a-new-token' } } });
  expect(await api.list('/v1/operations')).toEqual([]);
});
