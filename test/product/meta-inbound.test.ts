import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from '@jest/globals';
import { Api, Chat } from '../support/api.js';
import { deliveriesBecome } from '../support/deliveries.js';
import { eventually, Latch } from '../support/eventually.js';
import {
  ACCOUNT,
  Meta,
  META_TYPES,
  PHONE,
  SECRETS,
  signature,
  updatesHandled,
  USER,
  type MetaType,
} from '../support/meta.js';
import { useProduct } from '../support/product.js';
import { refundDesk } from '../support/refund-desk.js';
import { say } from '../support/scripted-model.js';

const product = useProduct({ COUNTERSIGN_SWEEP_SECONDS: '1' });
const connect = async (type: MetaType, fields?: object, policy?: object) =>
  Meta.connect(product, await refundDesk(product, policy), type, fields);
const listEverything = () => product.model.respond(({ customerTexts }) => say(customerTexts.join(' / ')));
const textsBy = async (chat: Chat, role: string) =>
  (await chat.messages()).filter((message) => message.role === role).map(({ text }) => text);

test.each(META_TYPES)('on %s a refund goes from the webhook through approval to its result', async (type) => {
  const meta = await connect(type, {}, { channels: [type] });
  const at = Math.floor(Date.now() / 1000) * 1000;
  const chat = await meta.write('refund A1', { at });
  const [approval] = await chat.approvals();
  expect(approval.reply_window_closes_at).toBe(new Date(at + 86_400_000).toISOString());
  expect(approval.customer).toMatchObject({
    email: null,
    sender_id: `${type}:${ACCOUNT}:${USER}`,
    ...(type === 'whatsapp'
      ? { name: 'Kim', phone: `+${PHONE}`, verified_identifiers: ['phone', 'sender_id'] }
      : { phone: null, verified_identifiers: ['sender_id'] }),
  });
  await meta.hasSent(1);
  expect(product.shop.to('/refunds')).toEqual([]);

  await chat.decide('approve');
  await deliveriesBecome(chat, ['sent', 'sent']);
  expect(meta.texts).toEqual([expect.stringMatching(/approval/), expect.stringMatching(/succeeded/)]);
  expect(product.shop.to('/refunds')).toHaveLength(1);
});

test('a tool that is kept to other channels does not run', async () => {
  const meta = await connect('instagram', {}, { channels: ['whatsapp'], require_approval: false });
  const chat = await meta.write('refund A1');
  await meta.hasSent(1);
  expect(await chat.executions()).toMatchObject([{ status: 'blocked' }]);
  expect(product.shop.to('/refunds')).toEqual([]);
});

test('secrets are write-only and outlive edits, and the handshake needs the verify token', async () => {
  const meta = await connect('whatsapp');
  const { api, channel } = meta;
  const shown = [
    channel,
    await api.put('/v1/channels/meta', channel),
    await api.patch('/v1/channels/meta', { max_attempts: 3 }),
    await api.get('/v1/channels'),
    await api.get('/v1/audit'),
  ];
  expect(JSON.stringify(shown)).not.toMatch(new RegExp(Object.values(SECRETS).join('|')));

  const handshake = (token: string) =>
    new Api(() => channel.inbound_url).send(
      'GET',
      `?hub.mode=subscribe&hub.verify_token=${token}&hub.challenge=1158201444`,
    );
  expect(await handshake(SECRETS.verify_token)).toMatchObject({ status: 200, text: '1158201444' });
  expect(await handshake('other')).toMatchObject({ status: 403 });
  await meta.write('hi');
  await meta.hasSent(1);
});

test('a bad channel is refused by the field at fault', async () => {
  const { api, channel } = await connect('facebook');
  const fresh = { ...channel, ...SECRETS, account_id: '2' };
  for (const [field, slug, body] of [
    ['app_secret', 'new', { ...fresh, app_secret: undefined }],
    ['agent', 'new', { ...fresh, agent: 'nobody' }],
    ['account_id', 'new', { ...fresh, account_id: ACCOUNT }],
    ['account_id', 'new', { ...fresh, account_id: '1/../2' }],
    ['base_url', 'new', { ...fresh, base_url: 'graph' }],
    ['access_token', 'meta', { ...channel, base_url: `${product.shop.url}/elsewhere` }],
  ] as const) {
    expect(await api.send('PUT', `/v1/channels/${slug}`, body)).toMatchObject({
      status: 400,
      body: { field },
    });
  }
});

test('an agent cannot be deleted while a channel names it', async () => {
  const { api } = await connect('facebook');
  expect(await api.send('DELETE', '/v1/agents/support?force=true')).toMatchObject({
    status: 409,
    body: { code: 'agent_in_use', channels: ['meta'] },
  });
  await api.put('/v1/agents/other', { name: 'Other', instructions: '' });
  await api.patch('/v1/channels/meta', { agent: 'other' });
  await api.delete('/v1/agents/support');
  expect(await api.list('/v1/agents')).toMatchObject([{ slug: 'other' }]);
});

test('a signed webhook that comes twice gets one reply, and one with a changed byte is refused', async () => {
  const meta = await connect('whatsapp');
  listEverything();
  const body = meta.envelope(meta.message('1 < 2 👍'));
  expect(body).toContain('\\u003c 2 \\ud83d');
  expect([await meta.deliver(body), await meta.deliver(body)]).toEqual([200, 200]);
  await meta.hasSent(1);
  expect(await meta.deliver(body)).toBe(200);

  expect(await meta.deliver(body.replace('in.', 'im.'), signature(body))).toBe(401);
  expect(await meta.deliver(body, signature(body, SECRETS.verify_token))).toBe(401);
  expect(await meta.deliver(body, '')).toBe(401);
  expect(await meta.deliver('{')).toBe(400);
  await updatesHandled(product);
  expect(await (await meta.chat()).messages()).toHaveLength(2);
  expect(meta.texts).toEqual(['1 < 2 👍']);
});

test('a burst waits for quiet, and a message during the model call joins the one reply', async () => {
  const meta = await connect('whatsapp', { quiet_seconds: 60 });
  const slowCall = new Latch();
  product.model.respond(({ customerTexts }) => {
    const answer = say(customerTexts.join(' / '));
    return customerTexts.length < 4 ? slowCall.hold(answer) : answer;
  });
  for (const text of ['hi', 'my order is late', 'A1']) await meta.write(text);
  await updatesHandled(product);
  const chat = await meta.chat();
  const { rows } = await product.db.query(
    `UPDATE conversations SET turn_due_at = now(), wake_at = now() WHERE id = $1
     RETURNING extract(epoch FROM old.turn_due_at - updated_at)::integer AS quiet`,
    [chat.id],
  );
  expect(rows).toEqual([{ quiet: 60 }]);

  await slowCall.reached;
  await meta.api.patch('/v1/channels/meta', { quiet_seconds: 0.2 });
  await meta.write('hello?');
  await updatesHandled(product);
  slowCall.release();
  await deliveriesBecome(chat, ['sent']);
  expect(meta.texts).toEqual(['hi / my order is late / A1 / hello?']);
});

test('a batch is put in order and survives an unreadable item, and a straggler is marked for the model', async () => {
  const meta = await connect('facebook', { quiet_seconds: 0.2 });
  listEverything();
  const now = Date.now();
  const standby = {
    id: ACCOUNT,
    standby: [{ sender: { id: 'x' }, recipient: { id: ACCOUNT }, message: { mid: 'm', text: 'no' } }],
  };
  await meta.post(
    meta.message('third', { at: now }),
    meta.event({ sender: 7 }),
    standby,
    meta.message('second', { at: now - 1000 }),
  );
  await updatesHandled(product);
  const chat = await meta.write('first', { at: now - 2000 });
  await eventually(() => expect(meta.texts.at(-1)).toMatch(/^second \/ third \/ \[Arrived late.*\nfirst$/));
  expect(await textsBy(chat, 'customer')).toEqual(['second', 'third', 'first']);
});

test('a 3 MB webhook with 1,000 updates is stored whole, and one past the limit is refused', async () => {
  const meta = await connect('whatsapp', { quiet_seconds: 60 });
  const receipts = Array.from({ length: 990 }, (_, n) => ({
    ...meta.status(`old.${n}`, 'read'),
    padding: 'x'.repeat(2900),
  }));
  const messages = Array.from({ length: 10 }, (_, n) => meta.message(`${n}`, { user: 'US.2', phone: null }));
  const body = meta.envelope(...receipts, ...messages);
  expect(body.length).toBeGreaterThan(3_000_000);
  expect(await meta.deliver(body)).toBe(200);
  await updatesHandled(product);
  expect((await textsBy(await meta.chat(), 'customer')).join('')).toBe('0123456789');

  const headers = { 'content-type': 'application/json', 'content-length': 5 * 1024 * 1024 + 1 };
  const oversized = request(meta.channel.inbound_url, { method: 'POST', headers });
  oversized.flushHeaders();
  const [refusal] = await once(oversized, 'response');
  oversized.destroy();
  expect(refusal.statusCode).toBe(413);
});

test('concurrent webhooks make one customer and one open conversation, with or without the phone number', async () => {
  const meta = await connect('whatsapp', { quiet_seconds: 60 });
  const burst = async () => {
    await Promise.all(
      [0, 1, 2, 3, 4, 5].map((n) => meta.post(meta.message(`${n}`, { phone: n % 2 ? PHONE : null }))),
    );
    await updatesHandled(product);
    const chat = await meta.chat();
    expect(await chat.messages()).toHaveLength(6);
    return chat;
  };
  await meta.api.post(`${(await burst()).path}/resolve`);
  await burst();
  expect(await meta.api.list('/v1/conversations')).toHaveLength(2);
  expect(await meta.api.list('/v1/customers')).toHaveLength(1);
});

test('a customer without a phone number is answered by their user id', async () => {
  const meta = await connect('whatsapp');
  const chat = await meta.write('hi', { phone: null });
  await meta.hasSent(1);
  expect(meta.sent[0]!.body).toMatchObject({ recipient: USER });
  expect((await chat.get()).customer).toMatchObject({ phone: null, verified_identifiers: ['sender_id'] });
});

test('a phone number finds its verified owner, and the same id on another account is someone else', async () => {
  const meta = await connect('whatsapp');
  const owner = await meta.api.post('/v1/customers', { phone: `+${PHONE}`, name: 'Kim Lee', verified: true });
  expect((await (await meta.write('hi')).get()).customer).toMatchObject({ id: owner.id, name: 'Kim Lee' });

  await meta.api.put('/v1/channels/second', { ...meta.channel, ...SECRETS, account_id: '2' });
  await meta.deliver(meta.envelope(meta.message('hi', { phone: null })).replace(ACCOUNT, '2'));
  const [other] = await meta.api.listOf(1, '/v1/conversations?channel=second');
  expect(other.customer.id).not.toBe(owner.id);
  await meta.hasSent(2);
});

test("someone who is given another's old phone number is not taken for them", async () => {
  const meta = await connect('whatsapp');
  await meta.write('hi');
  await meta.post(meta.message('hello', { user: 'US.2' }));
  await meta.hasSent(2);
  const [second, first] = await meta.api.list('/v1/conversations');
  expect(second.customer.id).not.toBe(first.customer.id);
  expect(await meta.api.list(`/v1/conversations?customer=${PHONE}`)).toMatchObject([{ id: second.id }]);
});

test.each([
  [
    'whatsapp',
    { type: 'image', image: { id: '77', mime_type: 'image/jpeg', caption: 'Torn' } },
    /image.*\nTorn/,
    [{ type: 'image', media_id: '77', mime_type: 'image/jpeg' }],
  ],
  ['whatsapp', { type: 'unsupported', errors: [{ code: 131051 }] }, /cannot be shown/, undefined],
  [
    'instagram',
    { attachments: [{ type: 'audio', payload: { url: 'https://cdn.example/a' } }] },
    /voice note/,
    [{ type: 'audio', url: 'https://cdn.example/a' }],
  ],
] as const)(
  'what is not text on %s is recorded and described to the model: %j',
  async (type, fields, described, attachments) => {
    const meta = await connect(type);
    listEverything();
    const chat = await meta.write('', { fields });
    await meta.hasSent(1);
    expect(meta.texts[0]).toMatch(described);
    expect((await chat.messages())[0].attachments).toEqual(attachments);
  },
);

test.each(META_TYPES)(
  "on %s a person's reply from the business's app is a takeover, and ours is not",
  async (type) => {
    const meta = await connect(type);
    const chat = await meta.write('hi');
    await deliveriesBecome(chat, ['sent']);
    await meta.post(meta.receipt(meta.sent[0]!));
    await updatesHandled(product);
    expect((await chat.get()).status).toBe('active');

    await meta.post(meta.echo('hi'));
    await meta.chat('human');
    expect((await chat.messages()).at(-1)).toMatchObject({ role: 'human', text: 'hi', delivery: null });
    await meta.api.post(`${chat.path}/replies`, { text: 'From the console' });
    await deliveriesBecome(chat, ['sent', 'sent']);
    expect(meta.texts).toEqual(['hi', 'From the console']);
  },
);

test('an export has the address, and after an erasure a redelivery brings nothing back', async () => {
  const meta = await connect('instagram');
  const first = meta.message('hi');
  await meta.post(first);
  const chat = await meta.chat();
  await deliveriesBecome(chat, ['sent']);
  const { customer } = await chat.get();
  expect((await meta.api.get(`/v1/customers/${customer.id}/export`)).channel_addresses).toEqual([
    { conversation_id: chat.id, account: `instagram:${ACCOUNT}`, user_id: USER },
  ]);

  await meta.api.delete(`/v1/customers/${customer.id}`);
  await meta.post(first, meta.receipt(meta.sent[0]!), meta.event({ read: { mid: meta.sent[0]!.id } }));
  await updatesHandled(product);
  expect(await meta.api.list('/v1/customers')).toEqual([]);
  expect((await (await meta.write('back again')).get()).customer.id).not.toBe(customer.id);
  await meta.hasSent(2);
});

test('what a process without a model accepted before it died is answered', async () => {
  const meta = await connect('facebook');
  const taker = await product.spawn(['serve'], { COUNTERSIGN_MODEL: '' });
  const blocker = await product.db.connect();
  await blocker.query('BEGIN; LOCK meta_threads');
  const body = meta.envelope(meta.message('anyone?'));
  const answer = await new Api(() => taker.url).send(
    'POST',
    new URL(meta.channel.inbound_url).pathname,
    body,
    { 'x-hub-signature-256': signature(body) },
  );
  await taker.stop();
  await blocker.query('ROLLBACK');
  blocker.release();
  expect(answer.status).toBe(200);
  await meta.hasSent(1);
  expect(meta.texts).toEqual(['anyone?']);
});
