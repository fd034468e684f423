import { describe, expect, test } from '@jest/globals';
import { Chat } from '../support/api.js';
import { useTool } from '../support/builtin-tools.js';
import { eventually, Latch } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { askForRefund, refundDesk } from '../support/refund-desk.js';
import { call, calls, fail, recite, say } from '../support/scripted-model.js';

const product = useProduct();

const signIn = (chat: Chat) =>
  chat.api.post(`${chat.path}/identify`, { customer: { email: 'ann@example.com', verified: true } });
const becomes = (chat: Chat, status: string) =>
  eventually(async () => expect((await chat.get()).status).toBe(status));

describe('a customer who signs in during the chat', () => {
  test('does not get a write with an unknown outcome sent again, here or in another conversation', async () => {
    const api = await refundDesk(product, { require_approval: false });
    product.shop.respond(() => 'drop');
    const chat = await api.chat();
    await chat.say('refund A1');
    await signIn(chat);
    const other = await api.chat({ customer: { email: 'ann@example.com', verified: true } });

    expect(await chat.say('refund A1')).toEqual([expect.stringContaining('Not sent again')]);
    expect(await other.say('refund A1')).toEqual([expect.stringContaining('Not sent again')]);
    expect(product.shop.requests).toHaveLength(1);
  });

  test('has a repeat of what succeeded before marked as a possible duplicate', async () => {
    const api = await refundDesk(product, { require_approval: false });
    const chat = await api.chat();
    await chat.say('refund A1');
    await signIn(chat);
    await chat.say('refund A1');
    await chat.say('refund A2');

    expect(product.shop.requests.map(({ json }) => json)).toMatchObject([
      { order_id: 'A1' },
      { order_id: 'A2' },
    ]);
    expect(await chat.approvals()).toMatchObject([{ possible_duplicate: true }]);
  });

  test('can ask again for what was waiting under the old identity', async () => {
    const { chat } = await askForRefund(await refundDesk(product));
    await signIn(chat);

    expect(await chat.say('refund A1')).toEqual([expect.stringContaining('approval is pending')]);
  });

  test('still reaches the person who accepts their transfer', async () => {
    const chat = await (await product.project()).chat();
    await useTool(product, chat, 'transfer_to_human');
    await signIn(chat);
    await chat.decide('approve');

    await becomes(chat, 'human');
  });
});

test('a customer can ask for a person when the cap on pending approvals is reached', async () => {
  const api = await refundDesk(product);
  await api.patch('/v1/project', { max_pending_approvals: 1 });
  const { chat } = await askForRefund(api);

  expect(await useTool(product, chat, 'transfer_to_human')).toContain('approval is pending');
});

describe('an agent that resolves the conversation', () => {
  const tools = ['resolve_conversation', 'lookup'];
  const project = () => product.project({ tools: { lookup: product.lookupTool() }, agent: { tools } });

  test('promises no person when it then has nothing to say', async () => {
    const chat = await (await project()).chat();
    product.model.respond(({ last }) => (last.kind === 'customer' ? call('resolve_conversation') : say('')));

    expect(await chat.say('That is all')).toEqual([expect.stringContaining('closed')]);
    expect((await chat.get()).status).toBe('resolved');
  });

  test('leaves it open when the customer has written again meanwhile', async () => {
    const chat = await (await project()).chat();
    const slow = new Latch();
    product.shop.respond(() => slow.hold({ json: {} }));
    product.model.script(
      calls([['lookup', { order_id: 'A1' }], ['resolve_conversation']]),
      say('Tell me more.'),
    );
    await chat.post('That is all');
    await slow.reached;
    await chat.post('Wait, I was charged twice');
    slow.release();

    await chat.replies(1);
    expect((await chat.get()).status).toBe('active');
  });

  test('cannot then ask for a person whom nobody could send', async () => {
    const chat = await (await project()).chat();
    product.model.script(call('resolve_conversation'), call('transfer_to_human'), ({ last }) => recite(last));

    expect(await chat.say('That is all')).toEqual([expect.stringContaining('already resolved')]);
    await chat.approvals(0);
  });
});

describe('a write that succeeds within its turn', () => {
  const refund = call('refund', { order_id: 'A1' });
  const project = () =>
    product.project({ tools: { refund: product.refundTool({ require_approval: false }) } });

  test('is left as a note for a person who takes over before the reply', async () => {
    const api = await project();
    const chat = await api.chat();
    const writing = new Latch();
    product.model.script(refund, () => writing.hold(say('Refunded.')));
    await chat.post('Refund A1');
    await writing.reached;
    await api.post(`${chat.path}/takeover`);
    writing.release();

    expect(await api.list(`${chat.path}/notes`)).toMatchObject([
      { text: expect.stringContaining('"Refund order" has been completed') },
    ]);
  });

  test('is told in plain words when the model then fails', async () => {
    const chat = await (await project()).chat();
    product.model.script(refund, fail(400));

    expect(await chat.say('Refund A1')).toEqual([
      'Your request "Refund order" has been completed.',
      expect.stringContaining('passed the conversation to our team'),
    ]);
  });
});

test('signing in under the id of a resolved conversation applies where its messages go', async () => {
  const api = await refundDesk(product);
  const chat = await api.chat();
  await api.post(`${chat.path}/resolve`);
  const { message } = await api.post(`${chat.path}/messages?wait=45`, { text: 'Hello again' });

  expect(await signIn(chat)).toMatchObject({ id: message.conversation_id, customer: { verified: true } });
});

test('a draft resolution leaves out the name that an anonymous customer gave for their transfer', async () => {
  const api = await product.project();
  const chat = await api.chat();
  await useTool(
    product,
    chat,
    'transfer_to_human',
    { name: 'Ines Okafor' },
    'I am Ines Okafor and my lamp flickers',
  );
  await chat.decide('approve');
  await becomes(chat, 'human');
  await api.post(`${chat.path}/replies`, { text: 'Tighten the bulb, Ines.' });
  await api.post(`${chat.path}/resolve`);

  const [{ slug }] = await api.listOf(1, '/v1/knowledge/articles');
  const { body } = await api.get(`/v1/knowledge/articles/${slug}`);
  expect(body).toContain('Tighten the bulb');
  expect(body).not.toMatch(/Ines|Okafor/);
});

test('an outcome that comes after a resolve is told where the customer is writing by then', async () => {
  const api = await refundDesk(product);
  const chat = await api.chat();
  await chat.say('refund A1');
  await api.post(`${chat.path}/resolve`);
  const next = new Chat(api, (await chat.post('hello again')).message.conversation_id);
  await next.replies(1);

  await chat.decide('approve');
  expect((await next.replies(2))[1]).toContain('has succeeded');
  await chat.replies(1);
});
