import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { OpenApiSpec } from '../connectors/openapi.js';
import type { Chat } from '../support/api.js';
import { deliveriesBecome } from '../support/deliveries.js';
import { eventually, Latch } from '../support/eventually.js';
import { graphError, Meta, META_TYPES, SECRETS, updatesHandled, type MetaType } from '../support/meta.js';
import { useProduct } from '../support/product.js';
import { refundDesk } from '../support/refund-desk.js';
import { describeWithShared, sharedPath } from '../support/shared-data.js';

const product = useProduct();
const connect = async (type: MetaType, fields?: object) =>
  Meta.connect(product, await refundDesk(product), type, fields);
const operations = (meta: Meta, count: number) => meta.api.listOf(count, '/v1/operations');

const TEMPLATE = { name: 'we_have_news', language: 'en_GB' };
/** Each fills most of an Instagram message. */
const SENTENCES = ['é', 'ü', 'ñ'].map((letter) => `${letter.repeat(400)}.`);

/** Leaves a refund waiting, 25 hours after the customer's last message. */
async function askADayAgo(meta: Meta): Promise<Chat> {
  const chat = await meta.write('refund A1');
  await deliveriesBecome(chat, ['sent']);
  await product.db.query(
    `UPDATE meta_threads SET window_closes_at = window_closes_at - interval '25 hours' WHERE conversation_id = $1`,
    [chat.id],
  );
  return chat;
}

test('a long reply is split, and after throttling it resumes at the part that failed', async () => {
  const meta = await connect('instagram');
  const refusals = [graphError(613), graphError(4)];
  meta.answer = (accept, text) => (text === SENTENCES[1] ? refusals.pop() : undefined) ?? accept();
  await deliveriesBecome(await meta.write(SENTENCES.join(' ')), ['sent']);
  expect(meta.texts).toEqual(SENTENCES);
  expect(product.shop.requests).toHaveLength(5);
});

test('statuses only move forward', async () => {
  const meta = await connect('whatsapp');
  const chat = await meta.write('**Done**, see [your order](https://shop.example/o?id=1)');
  await deliveriesBecome(chat, ['sent']);
  expect(meta.texts).toEqual(['*Done*, see your order (https://shop.example/o?id=1)']);
  const { id } = meta.sent[0]!;
  await meta.post(meta.status(id, 'read'));
  await meta.post(meta.status(id, 'delivered'), meta.status(id, 'sent'), meta.status(id, 'failed', 131026));
  await updatesHandled(product);
  await deliveriesBecome(chat, ['read']);
  await operations(meta, 0);
});

test('a reply in parts is delivered when all of them are, and read by watermark', async () => {
  const meta = await connect('facebook');
  const chat = await meta.write('A sentence. '.repeat(200));
  await deliveriesBecome(chat, ['sent']);
  const delivered = (part: number) => meta.event({ delivery: { mids: [meta.sent[part]!.id], watermark: 1 } });
  await meta.post(delivered(0));
  await updatesHandled(product);
  await deliveriesBecome(chat, ['sent']);
  await meta.post(delivered(1));
  await deliveriesBecome(chat, ['delivered']);
  await meta.post(meta.event({ read: { watermark: Date.now() } }));
  await deliveriesBecome(chat, ['read']);
});

test('a failure after a 200 is tried again if it may pass, and otherwise goes to Operations', async () => {
  const meta = await connect('whatsapp');
  const chat = await meta.write('hi');
  await deliveriesBecome(chat, ['sent']);
  await meta.post(meta.status(meta.sent[0]!.id, 'failed', 131056));
  await meta.hasSent(2);
  await meta.post(meta.status(meta.sent[1]!.id, 'failed', 131026));
  await deliveriesBecome(chat, ['failed']);
  expect(await operations(meta, 1)).toMatchObject([{ kind: 'failed_reply', reason: 'undeliverable' }]);
  expect(meta.sent).toHaveLength(2);
});

test('an expired token and lasting throttling end in Operations, from where the reply is sent', async () => {
  const meta = await connect('whatsapp', { access_token: 'expired', max_attempts: 2 });
  const chat = await meta.write('hi');
  await deliveriesBecome(chat, ['failed']);
  expect(product.shop.requests).toHaveLength(2);
  expect(await operations(meta, 2)).toMatchObject([
    { kind: 'broken_credentials', id: 'channels/meta', reason: 'token_expired' },
    { kind: 'failed_reply', reason: 'token_expired' },
  ]);

  await meta.api.patch('/v1/channels/meta', { access_token: SECRETS.access_token });
  meta.answer = () => graphError(130429);
  await meta.api.post('/v1/operations/retry?kind=failed_reply');
  const [item] = await operations(meta, 1);
  expect(item.reason).toBe('throttled');
  meta.answer = (accept) => accept();
  await meta.api.post(item.action.path);
  await deliveriesBecome(chat, ['sent']);
  expect(meta.texts).toEqual(['hi']);
});

test.each(META_TYPES)('on %s a receipt that beats a lost answer confirms the send', async (type) => {
  const meta = await connect(type);
  meta.answer = async (accept) => {
    accept();
    await meta.post(meta.receipt(meta.sent[0]!));
    await updatesHandled(product);
    return 'drop';
  };
  const chat = await meta.write('hi');
  await deliveriesBecome(chat, ['sent']);
  expect(meta.texts).toEqual(['hi']);
  expect((await chat.get()).status).toBe('active');
});

test('a lost answer is unconfirmed until its echo comes, and then the other parts follow', async () => {
  const meta = await connect('instagram');
  meta.answer = (accept, text) => {
    const accepted = accept();
    return text === SENTENCES[1] ? { status: 502, text: 'Bad gateway' } : accepted;
  };
  const chat = await meta.write(SENTENCES.join(' '));
  await deliveriesBecome(chat, ['unconfirmed']);
  expect(await operations(meta, 1)).toMatchObject([{ kind: 'unconfirmed_reply', group: { retry: null } }]);
  expect(await meta.api.post('/v1/operations/retry?kind=failed_reply')).toMatchObject({ retried: 0 });
  expect(meta.sent).toHaveLength(2);

  await meta.post(meta.receipt(meta.sent[1]!));
  await deliveriesBecome(chat, ['sent']);
  expect(meta.texts).toEqual(SENTENCES);
  await operations(meta, 0);
});

test('a send whose worker died is not sent again until a person asks', async () => {
  const meta = await connect('whatsapp');
  const silence = new Latch();
  meta.answer = (accept) => silence.hold(accept());
  const chat = await meta.write('hi');
  await silence.reached;
  await product.restart();
  silence.release();
  await deliveriesBecome(chat, ['unconfirmed']);
  expect(meta.sent).toHaveLength(1);

  const [{ id }] = await operations(meta, 1);
  await meta.api.post(`/v1/replies/${id}/retry`);
  await deliveriesBecome(chat, ['sent']);
  expect(meta.sent).toHaveLength(2);
});

test('an outcome after the 24 hours is held with the reason, and is sent when the customer writes again', async () => {
  const meta = await connect('whatsapp');
  const chat = await askADayAgo(meta);
  await chat.decide('approve');
  await deliveriesBecome(chat, ['sent', 'held']);
  expect(await operations(meta, 1)).toMatchObject([{ kind: 'failed_reply', reason: 'window_closed' }]);
  expect(meta.sent).toHaveLength(1);

  await meta.api.post(`${chat.path}/resolve`);
  await meta.write('any news?');
  await meta.hasSent(3);
  await deliveriesBecome(chat, ['sent', 'sent']);
  await operations(meta, 0);
});

test('the template goes once for all held replies, and its receipts are not theirs', async () => {
  const meta = await connect('whatsapp', { template: TEMPLATE });
  const chat = await askADayAgo(meta);
  await chat.decide('approve');
  await deliveriesBecome(chat, ['sent', 'held']);
  await meta.api.post(`${chat.path}/replies`, { text: 'Anything else?' });
  await meta.post(meta.status(meta.sent[1]!.id, 'read'));
  await updatesHandled(product);
  await deliveriesBecome(chat, ['sent', 'held', 'held']);
  expect(meta.sent.map(({ body }) => body.template?.name)).toEqual([undefined, TEMPLATE.name]);
  expect((await operations(meta, 2)).map(({ reason }) => reason)).toEqual(
    Array(2).fill('window_closed_template_sent'),
  );

  await meta.post(meta.message('yes?'));
  await deliveriesBecome(chat, ['sent', 'sent', 'sent']);
  expect(meta.texts.slice(2)).toEqual([expect.stringMatching(/succeeded/), 'Anything else?']);
});

test('a template that fails later leaves the reply held, with that reason', async () => {
  const meta = await connect('whatsapp', { template: TEMPLATE });
  const chat = await meta.write('hi', { at: Date.now() - 25 * 3_600_000 });
  await deliveriesBecome(chat, ['held']);
  await meta.post(meta.status(meta.sent[0]!.id, 'failed', 131026));
  await eventually(async () =>
    expect(await operations(meta, 1)).toMatchObject([{ reason: 'window_closed_template_undeliverable' }]),
  );
  expect(meta.sent).toHaveLength(1);
});

test("Meta's word that the window has closed holds the reply, whether it comes at once or after a 200", async () => {
  const messenger = await connect('facebook');
  messenger.answer = () => graphError(10, 2018278);
  await deliveriesBecome(await messenger.write('hi'), ['held']);

  const whatsapp = await connect('whatsapp');
  const chat = await whatsapp.write('hi');
  await deliveriesBecome(chat, ['sent']);
  await whatsapp.post(whatsapp.status(whatsapp.sent[0]!.id, 'failed', 131047));
  await deliveriesBecome(chat, ['held']);
  await whatsapp.write('hello?');
  await deliveriesBecome(chat, ['sent', 'sent']);
  expect(whatsapp.texts).toEqual(['hi', 'hi', 'hello?']);
});

const SPEC = 'vendors/meta-messaging.openapi.json';
describeWithShared(SPEC, "against WhatsApp's OpenAPI document", () => {
  test('a text and a template are valid requests', async () => {
    // The text's half of its `allOf` forbids the fields that the other half requires, so nothing could pass.
    const document = JSON.parse(readFileSync(sharedPath(SPEC), 'utf8'));
    const [, text] = document.components.schemas.TextMessage.allOf;
    text.properties = { ...document.components.schemas.BaseMessageProperties.properties, ...text.properties };
    const spec = new OpenApiSpec(JSON.stringify(document));

    const meta = await connect('whatsapp', { template: TEMPLATE });
    await (await askADayAgo(meta)).decide('deny');
    await meta.hasSent(2);
    expect(meta.sent.map(({ body }) => body.type)).toEqual(['text', 'template']);
    expect(
      product.shop.requests.flatMap((request) => spec.complaints({ ...request, form: {} }, 'drop')),
    ).toEqual([]);
  });
});
