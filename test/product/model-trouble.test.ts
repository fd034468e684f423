import { expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { call, calls, fail, raw, recite, say } from '../support/scripted-model.js';

const product = useProduct();
const agent = { fallback_message: 'A person will help.', holding_message: 'One moment.' };

test('a throttled model is asked again, no sooner than it said', async () => {
  const chat = await (await product.project({ agent })).chat();
  let throttledAt = 0;
  product.model.script(
    () => ((throttledAt = Date.now()), fail(429, { headers: { 'retry-after': '1' } })),
    () => say(Date.now() - throttledAt >= 1000 ? 'Waited.' : 'Too soon.'),
  );
  expect(await chat.say('hi')).toEqual(['Waited.']);
});

test.each([
  ['empty text', say(''), 3],
  ['tool-call markup', say('<tool_call>{"name":"refund"}</tool_call>'), 3],
  ['a refusal', raw({ content: null, refusal: 'I cannot help.' }), 3],
  ['a 400', fail(400), 1],
  ['the same call for ever', call('lookup', { order_id: 'A1' }), 25],
])(
  'a model that answers with %s ends in the fallback message and a handoff',
  async (_, answer, modelCalls) => {
    const chat = await (await product.project({ agent, tools: { lookup: product.lookupTool() } })).chat();
    product.model.respond(answer);

    expect(await chat.say('hi')).toEqual([agent.fallback_message]);
    expect(await chat.get()).toMatchObject({ status: 'human' });
    expect(await chat.say('anyone?')).toEqual([]);
    expect(product.model.requests).toHaveLength(modelCalls);
  },
);

test('one bad answer is asked for again, unseen by the customer', async () => {
  const chat = await (await product.project({ agent })).chat();
  product.model.script(say('<tool_call>lookup</tool_call>'), say(''), say('Hello.'));
  expect(await chat.say('hi')).toEqual(['Hello.']);
});

test('malformed calls are recorded, and go back to the model as results', async () => {
  const chat = await (await product.project({ tools: { lookup: product.lookupTool() } })).chat();
  product.model.script(
    calls([['lookup', '{"order_id": '], ['lookup', { order_id: 7 }], ['no such\u0000tool']]),
    ({ last }) => recite(last),
  );

  expect(await chat.say('hi')).toEqual([
    expect.stringMatching(/not a JSON object[^]*order_id must be string[^]*no such tool/),
  ]);
  expect((await chat.executions()).map(({ error }) => error)).toEqual([
    'malformed_arguments',
    'invalid_arguments',
    'unknown_tool',
  ]);
  expect(product.shop.requests).toEqual([]);
});

test('an outage under a hundred conversations brings one holding message each, one item, and heals itself', async () => {
  const api = await product.project({ agent });
  const outages = async () =>
    (await api.list('/v1/operations')).filter(({ kind }) => kind === 'model_outage');
  product.model.respond(fail(503));
  const chats = await Promise.all(Array.from({ length: 100 }, (_, n) => api.chat({ text: `question ${n}` })));
  for (const chat of chats) expect(await chat.replies(1)).toEqual([agent.holding_message]);
  expect(await outages()).toHaveLength(1);

  product.model.respond(({ last }) => recite(last));
  for (const [n, chat] of chats.entries())
    expect(await chat.replies(2)).toEqual([agent.holding_message, `question ${n}`]);
  expect(await api.list('/v1/conversations?status=active')).toHaveLength(100);
  await eventually(async () => expect(await outages()).toEqual([]));
}, 180_000);

test('an outcome is told in plain words during an outage, and the question is still answered after it', async () => {
  const chat = await (await product.project({ agent, tools: { refund: product.refundTool() } })).chat();
  product.model.script(call('refund', { order_id: 'A1' }), say('Asked.'));
  await chat.say('refund A1');
  product.model.respond(fail(503));
  await chat.post('and B2?');
  await chat.replies(2);

  await chat.decide('approve');
  expect((await chat.replies(3))[2]).toBe('Your request "Refund order" has been completed.');
  product.model.respond(say('B2 is on its way.'));
  expect((await chat.replies(4))[3]).toBe('B2 is on its way.');
});

test('a conversation is handed off once an outage outlasts the wait', async () => {
  const impatient = await product.spawn(['serve', '--worker'], {
    COUNTERSIGN_OUTAGE_HANDOFF_SECONDS: '0.5',
    TEMPORAL_TASK_QUEUE: `${product.env.TEMPORAL_TASK_QUEUE}-impatient`,
  });
  const chat = await new Api(() => impatient.url, (await product.project({ agent })).key).chat();
  product.model.respond(fail(503));

  expect(await chat.say('hi')).toEqual([agent.holding_message, agent.fallback_message]);
  expect(await chat.get()).toMatchObject({ status: 'human' });
  await impatient.stop();
});
