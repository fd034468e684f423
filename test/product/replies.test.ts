import { expect, test } from '@jest/globals';
import type { Json } from '../support/api.js';
import { deliveriesBecome } from '../support/deliveries.js';
import { eventually, Latch } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { call, recite } from '../support/scripted-model.js';
import { signedPayload } from '../support/signatures.js';

const product = useProduct({ COUNTERSIGN_IDLE_SECONDS: '0.3' });
const pushed = () => product.shop.to('/replies');
const pushedTexts = () => pushed().map(({ json }) => (json as Json).data.text);

async function onChannel(fields: object = {}) {
  const api = await product.project({ tools: { refund: product.refundTool() } });
  const channel = await api.put('/v1/channels/app', {
    type: 'webhook',
    url: `${product.shop.url}/replies`,
    ...fields,
  });
  product.model.respond(({ last }) =>
    last.text === 'refund' ? call('refund', { order_id: 'A1' }) : recite(last),
  );
  return { api, channel, chat: await api.chat({ channel: 'app' }) };
}

test('a reply is signed with a generated secret, which is shown once and outlives edits', async () => {
  const { api, channel, chat } = await onChannel();
  const shown = await api.get('/v1/channels/app');
  const later = [
    shown,
    await api.put('/v1/channels/app', shown),
    await api.patch('/v1/channels/app', { max_attempts: 3 }),
    await api.get('/v1/channels'),
  ];
  expect(JSON.stringify(later)).not.toMatch(/secret|whsec/);

  await chat.say('héllo 👋');
  await deliveriesBecome(chat, ['delivered']);
  const [, { id }] = await chat.messages();
  expect(
    pushed().map((request) => [request.headers['webhook-id'], signedPayload(request, channel.secret)]),
  ).toEqual([[id, { type: 'reply.created', data: { id, conversation_id: chat.id, text: 'héllo 👋' } }]]);
});

test("a person's reply is pushed too", async () => {
  const { api, chat } = await onChannel();
  await api.post(`${chat.path}/replies`, { text: 'Hello, this is Ada.' });
  await deliveriesBecome(chat, ['delivered']);
  expect(pushedTexts()).toEqual(['Hello, this is Ada.']);
});

test('a plain secret signs as its own bytes, and is not echoed', async () => {
  const { channel, chat } = await onChannel({ secret: 'correct horse!' });
  await chat.say('hi');
  await deliveriesBecome(chat, ['delivered']);
  expect(signedPayload(pushed()[0]!, 'correct horse!', { format: 'raw' }).data.text).toBe('hi');
  expect(channel).not.toHaveProperty('secret');
});

test('a bad channel is refused by the field at fault', async () => {
  const api = await product.project();
  const url = product.shop.url;
  for (const [field, body] of [
    ['url', { url: url.replace('127.0.0.1', 'localhost') }],
    ['url', { url: 'replies' }],
    ['secret', { url, secret: 'whsec_not base64' }],
    ['max_attempts', { url, max_attempts: 0 }],
  ] as const) {
    expect(await api.send('PUT', '/v1/channels/app', { type: 'webhook', ...body })).toMatchObject({
      status: 400,
      body: { field },
    });
  }
});

test('later replies wait for one that is being retried under the same id', async () => {
  const { chat } = await onChannel();
  const latch = new Latch();
  const answers = [() => latch.hold('drop' as const), () => ({ status: 503 })];
  product.shop.respond(() => answers.shift()?.() ?? {});
  await chat.say('one');
  await latch.reached;
  await chat.say('two');
  await chat.say('three');
  latch.release();

  await deliveriesBecome(chat, ['delivered', 'delivered', 'delivered']);
  expect(pushedTexts()).toEqual(['one', 'one', 'one', 'two', 'three']);
  expect(new Set(pushed().map(({ headers }) => headers['webhook-id'])).size).toBe(3);
});

test('Retry-After puts the next attempt off', async () => {
  const { chat } = await onChannel();
  product.shop.respond(() => ({ status: 503, headers: { 'retry-after': '1800' } }));
  await chat.say('hi');
  const putOff = `SELECT attempts FROM deliveries WHERE conversation_id = $1 AND due_at > now() + interval '25 minutes'`;
  await eventually(async () =>
    expect((await product.db.query(putOff, [chat.id])).rows).toEqual([{ attempts: 1 }]),
  );
});

test('retrying a failed reply twice, after a restart, sends it once and does not repeat the refund', async () => {
  const { api, chat } = await onChannel({ max_attempts: 3 });
  await chat.say('refund');
  await deliveriesBecome(chat, ['delivered']);
  product.shop.respond(({ path }) => ({ status: path === '/replies' ? 503 : 200 }));
  await chat.decide('approve');

  const [item] = await api.listOf(1, '/v1/operations');
  const { id } = (await chat.messages()).at(-1);
  const path = `/v1/replies/${id}/retry`;
  expect(item).toMatchObject({
    kind: 'failed_reply',
    id,
    conversation_id: chat.id,
    reason: 'http_503',
    action: { method: 'POST', path },
  });
  expect(pushed()).toHaveLength(4);
  await eventually(async () => expect((await chat.state()).failed_replies).toEqual([id]));

  await product.restart();
  product.shop.respond(() => ({}));
  const modelCalls = product.model.requests.length;
  expect((await (await product.project()).send('POST', path)).status).toBe(404);
  expect((await (await api.withRole('service')).send('POST', path)).status).toBe(403);
  const presses = await Promise.all([api.send('POST', path), api.send('POST', path)]);
  expect(presses.map(({ status }) => status).sort()).toEqual([202, 409]);

  await deliveriesBecome(chat, ['delivered', 'delivered']);
  expect(pushed().slice(4)).toMatchObject([{ headers: { 'webhook-id': id } }]);
  expect(product.shop.to('/refunds')).toHaveLength(1);
  expect(product.model.requests).toHaveLength(modelCalls);
  expect(await api.list('/v1/operations')).toEqual([]);
  const audited = await product.db.query('SELECT action FROM audit_entries WHERE subject = $1', [id]);
  expect(audited.rows).toEqual([{ action: 'reply.retried' }]);
});

test('a reply that is refused outright fails at once and lets the next one through', async () => {
  const { chat } = await onChannel();
  product.shop.respond(({ body }) => ({ status: body.includes('one') ? 422 : 200 }));
  await chat.say('one');
  await chat.say('two');
  await deliveriesBecome(chat, ['failed', 'delivered']);
  expect(pushedTexts()).toEqual(['one', 'two']);
});

test('a reply to a deleted channel waits in Operations until the channel is back', async () => {
  const { api, channel, chat } = await onChannel();
  await api.delete('/v1/channels/app');
  await chat.say('hi');
  const [item] = await api.listOf(1, '/v1/operations');
  expect(item.reason).toBe('channel_removed');

  await api.put('/v1/channels/app', channel);
  await api.post(item.action.path);
  await deliveriesBecome(chat, ['delivered']);
});

test('a channel that turns down the signature is flagged until it takes a reply again', async () => {
  const { api, chat } = await onChannel({ max_attempts: 100 });
  product.shop.respond(() => ({ status: 401 }));
  await chat.say('hi');
  expect(await api.listOf(1, '/v1/operations')).toMatchObject([
    { kind: 'broken_credentials', id: 'channels/app' },
  ]);
  product.shop.respond(() => ({}));
  await deliveriesBecome(chat, ['delivered']);
  expect(await api.list('/v1/operations')).toEqual([]);
});
