import { afterAll, beforeEach, describe, expect, test } from '@jest/globals';
import type { Chat } from '../support/api.js';
import { order, useTool, withoutApproval } from '../support/builtin-tools.js';
import { Mailbox } from '../support/mailbox.js';
import { Meta } from '../support/meta.js';
import { useProduct, verified } from '../support/product.js';
import { call, recite } from '../support/scripted-model.js';

const mailbox = new Mailbox();
const product = useProduct(async () => ({ SMTP_URL: (await mailbox.start()).url }));
beforeEach(() => mailbox.reset());
afterAll(() => mailbox.close());

const ANN = 'ann@example.com';
const NEW = 'new@example.com';
const TOOLS = [
  'verify_customer',
  'lookup_order',
  'add_contact_note',
  'update_customer_profile',
  'request_callback',
];

const newProject = () => product.project({ agent: { tools: TOOLS } });
const use = (chat: Chat, name: string, args?: object, text?: string) =>
  useTool(product, chat, name, args, text);
const askForCode = (chat: Chat, email: string) => use(chat, 'verify_customer', { email }, `I am ${email}`);
const enter = (chat: Chat, code: string) => use(chat, 'verify_customer', { code }, `It is ${code}`);
const lastCode = () => /\d{6}/.exec(mailbox.received.at(-1)!.text!)![0];
const otherThan = (code: string) => (code === '000000' ? '000001' : '000000');

async function prove(chat: Chat, email: string) {
  await askForCode(chat, email);
  return enter(chat, lastCode());
}

describe('verify_customer', () => {
  test("the emailed code makes the conversation its owner's, and is seen nowhere else", async () => {
    const api = await newProject();
    const ann = await api.post('/v1/customers', { email: ANN, name: 'Ann', verified: true });
    await api.put('/v1/orders/1001', order({ email: ANN }));
    const chat = await api.chat({ customer: { name: 'Claimed', phone: '5550100' } });
    await use(chat, 'add_contact_note', { text: 'Prefers mornings' });

    expect(await askForCode(chat, ANN)).toBe(await askForCode(await api.chat(), 'unknown@example.com'));
    expect(mailbox.received.map(({ recipients }) => recipients)).toEqual([[ANN], ['unknown@example.com']]);
    mailbox.received.pop();
    const code = lastCode();
    const [, sent] = await chat.executions();
    const seen = [product.model.requests, product.server.log, await api.get(`/v1/executions/${sent.id}`)];
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`\\b${code}\\b`));

    expect(await enter(await api.chat(), code)).toContain('No code is valid');
    expect(await enter(chat, code.replace(/^\d{3}/, '$& '))).toContain('now verified');
    expect((await chat.get()).customer).toEqual(ann);
    expect(await use(chat, 'lookup_order', { order_number: '1001' })).toContain('Walnut desk');
    expect(await api.list(`/v1/customers/${ann.id}/notes`)).toMatchObject([{ text: 'Prefers mornings' }]);
    expect(await enter(chat, code)).toContain('No code is valid');
  });

  test('a code dies after five wrong tries, or when it expires', async () => {
    const chat = await (await newProject()).chat();
    await askForCode(chat, ANN);
    for (const left of [4, 3, 2, 1, 0])
      expect(await enter(chat, otherThan(lastCode()))).toContain(`left: ${left}`);
    expect(await enter(chat, lastCode())).toContain('No code is valid');

    await askForCode(chat, ANN);
    await product.db.query(
      `UPDATE verification_codes SET expires_at = expires_at - interval '10 minutes' WHERE conversation_id = $1`,
      [chat.id],
    );
    expect(await enter(chat, lastCode())).toContain('No code is valid');
    expect((await chat.get()).customer.verified).toBe(false);
  });

  test('an address gets five codes an hour, however many conversations ask at once', async () => {
    const api = await newProject();
    const chats = await Promise.all(Array.from({ length: 7 }, () => api.chat()));
    await Promise.all(chats.map((chat) => askForCode(chat, ANN)));
    expect(await askForCode(await api.chat(), ANN.toUpperCase())).toContain('too many codes');
    expect(mailbox.received).toHaveLength(5);
  });

  test('the model cannot make up an address or a code', async () => {
    const chat = await (await newProject()).chat();
    expect(await use(chat, 'verify_customer', { email: ANN })).toContain('did not write this email');
    expect(await use(chat, 'verify_customer', { code: '123456' })).toContain('did not write this code');
    expect(mailbox.received).toEqual([]);
  });

  test('a changed email takes over once it is proved, and earlier orders stay with the customer', async () => {
    const api = await newProject();
    await withoutApproval(api, 'update_customer_profile');
    await api.put('/v1/orders/1001', order({ email: ANN }));
    const chat = await api.chat(verified(ANN));
    const { id } = (await chat.get()).customer;
    expect(await askForCode(chat, NEW)).toContain('not theirs');

    await use(chat, 'update_customer_profile', { email: NEW });
    expect(await prove(chat, NEW)).toContain('now verified');
    const { customer } = await (await api.chat(verified(NEW))).get();
    expect(customer).toMatchObject({ id, email: NEW });
    expect(customer.pending).toBeUndefined();
    expect(await use(chat, 'lookup_order', { order_number: '1001' })).toContain('Walnut desk');
  });

  test("a signed-in customer cannot take another's address, while a caller from a phone can prove theirs", async () => {
    const api = await newProject();
    const ann = await api.post('/v1/customers', { email: ANN, verified: true });
    const signedIn = await api.chat({ customer: { external_id: 'u2', verified: true } });
    expect(await prove(signedIn, ANN)).toContain('not theirs');

    const byPhone = await api.chat({ customer: { phone: '5550100', verified: true } });
    expect(await prove(byPhone, ANN)).toContain('now verified');
    expect((await byPhone.get()).customer).toEqual(ann);
  });

  test('someone known only by a sender id sees no order until they prove an email, and then stays signed in', async () => {
    const api = await newProject();
    const ann = await api.post('/v1/customers', { email: ANN, verified: true });
    await api.put('/v1/orders/1001', order({ email: ANN }));
    const meta = await Meta.connect(product, api, 'instagram');
    const write = async (text: string, tool: string, args: object, user?: string) => {
      product.model.respond(({ last }) => (last.kind === 'customer' ? call(tool, args) : recite(last)));
      const replies = meta.sent.length;
      await meta.post(meta.message(text, { user }));
      await meta.hasSent(replies + 1);
      return { reply: meta.texts.at(-1) };
    };
    const lookUp = (user?: string) => write('Where is it?', 'lookup_order', { order_number: '1001' }, user);

    expect((await lookUp()).reply).toContain('verified first');
    expect((await write('My orders?', 'lookup_order', {})).reply).toContain('verified first');
    await write(`I am ${ANN}`, 'verify_customer', { email: ANN });
    await write(lastCode(), 'verify_customer', { code: lastCode() });
    const chat = await meta.chat();
    expect((await chat.get()).customer.id).toBe(ann.id);
    expect((await lookUp()).reply).toContain('Walnut desk');

    await api.post(`/v1/conversations/${chat.id}/resolve`);
    expect((await lookUp()).reply).toContain('Walnut desk');
    expect((await lookUp('someone-else')).reply).toContain('verified first');
  });
});

describe('request_callback', () => {
  const REQUEST = { name: 'Ann Lee', phone: '555 0100', need: 'A quote\nBcc: eve@example.com' };
  const request = (chat: Chat) => use(chat, 'request_callback', REQUEST, 'Call 555-0100');

  async function withTeam() {
    const api = await newProject();
    await api.patch('/v1/project', { team_email: 'team@shop.example' });
    return api;
  }

  test('the team gets one email, even when the server is busy at first', async () => {
    const api = await withTeam();
    mailbox.reactions = [451];
    expect(await request(await api.chat())).toContain('asked to call');
    expect(mailbox.received).toMatchObject([
      { recipients: ['team@shop.example'], text: expect.stringMatching(/Ann Lee[^]*555 0100[^]*A quote/) },
    ]);
    expect(JSON.stringify(mailbox.received[0]!.headers)).not.toMatch(/Ann Lee|quote|eve@/);

    const [callback] = await api.list('/v1/callbacks?status=open');
    expect(callback).toMatchObject(REQUEST);
    await api.patch(`/v1/callbacks/${callback.id}`, { status: 'done' });
    expect(await api.list('/v1/callbacks?status=open')).toEqual([]);
  });

  test('an email that was not confirmed is not sent again, and is left to a person', async () => {
    const api = await withTeam();
    mailbox.reactions = ['hang up'];
    const chat = await api.chat();
    expect(await request(chat)).toContain('outcome is unknown');
    expect(await request(chat)).toContain('Not sent again');
    expect(mailbox.received).toHaveLength(1);
    expect(await api.list('/v1/callbacks')).toHaveLength(1);
  });

  test('it needs a team address, and a number that the customer gave', async () => {
    expect(await request(await (await newProject()).chat())).toContain('team_email');
    const chat = await (await withTeam()).chat();
    expect(await use(chat, 'request_callback', REQUEST)).toContain('did not write this phone');
    expect(mailbox.received).toEqual([]);
  });
});

test("a customer's records are exported and erased with them, and not with someone who claims their email", async () => {
  const api = await newProject();
  await api.patch('/v1/project', { team_email: 'team@shop.example' });
  await api.put('/v1/orders/1001', order({ email: ANN }));
  await api.put('/v1/orders/1002', order({ email: NEW }));
  const chat = await api.chat({ customer: { phone: '5550100' } });
  const stranger = (await chat.get()).customer.id;
  await use(chat, 'request_callback', { name: 'Ann', phone: '5550100', need: 'A quote' });
  await use(chat, 'add_contact_note', { text: 'Prefers mornings' });
  await prove(chat, ANN);
  const { id } = (await chat.get()).customer;
  await api.post('/v1/tickets', { customer_id: id, subject: 'Late', description: 'By a week' });

  const claimant = await api.post('/v1/customers', { email: ANN });
  expect(await api.get(`/v1/customers/${claimant.id}/export`)).toMatchObject({ orders: [] });
  await api.delete(`/v1/customers/${claimant.id}`);
  expect(await api.get(`/v1/customers/${id}/export`)).toMatchObject({
    orders: [{ number: '1001' }],
    tickets: [{ subject: 'Late' }],
    callbacks: [{ need: 'A quote' }],
    contact_notes: [{ text: 'Prefers mornings' }],
  });

  await api.delete(`/v1/customers/${id}`);
  expect(await api.list('/v1/orders')).toMatchObject([{ number: '1002' }]);
  expect([...(await api.list('/v1/tickets')), ...(await api.list('/v1/callbacks'))]).toEqual([]);
  expect((await api.send('GET', `/v1/customers/${stranger}`)).status).toBe(404);
});
