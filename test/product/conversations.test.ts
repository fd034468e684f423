import { expect, test } from '@jest/globals';
import { Api, Chat } from '../support/api.js';
import { listen } from '../support/events.js';
import { eventually, Latch } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { call, calls, recite, say, stream } from '../support/scripted-model.js';

const product = useProduct();

test('a conversation starts with a message and waits for its reply', async () => {
  const api = await product.project({ tools: { lookup: product.lookupTool() } });
  product.shop.respond(() => ({ text: 'shipped' }));
  product.model.script(call('lookup', { order_id: 'A1' }), ({ last }) => say(`It has ${last.text}.`));

  const started = await api.send('POST', '/v1/conversations?wait=30', {
    agent: 'support',
    text: 'Where is A1?',
    ...verified('kim@example.com'),
  });
  expect(started).toMatchObject({
    status: 201,
    body: {
      status: 'active',
      channel: 'api',
      customer: { email: 'kim@example.com', verified: true },
      replies: [{ role: 'assistant', text: 'It has shipped.' }],
    },
  });

  const chat = new Chat(api, started.body.id);
  expect((await chat.messages()).map(({ role }) => role)).toEqual(['customer', 'assistant']);
  const [execution] = await chat.executions();
  expect(execution).toMatchObject({
    tool: 'lookup',
    status: 'succeeded',
    customer_email: 'kim@example.com',
    duration_ms: expect.any(Number),
  });
  expect(await api.get(`/v1/executions/${execution.id}`)).toMatchObject({
    arguments: { order_id: 'A1' },
    result: 'shipped',
  });
  const { rows } = await product.db.query('SELECT * FROM model_calls WHERE conversation_id = $1', [chat.id]);
  expect(rows).toMatchObject(
    Array(2).fill({
      model: 'scripted',
      input_tokens: 100,
      output_tokens: 20,
      latency_ms: expect.any(Number),
    }),
  );
});

test('a message is accepted with 202 without wait, or once the wait is over', async () => {
  const chat = await (await product.project()).chat();
  const latch = new Latch();
  product.model.respond(() => latch.hold(say('Hello.')));
  for (const query of ['', '?wait=0.05']) {
    expect(await chat.api.send('POST', `${chat.path}/messages${query}`, { text: 'hi' })).toMatchObject({
      status: 202,
      body: { message: { text: 'hi' }, replies: [] },
    });
  }
  latch.release();
  expect(await chat.replies(1)).toEqual(['Hello.']);
});

test('a burst gets one reply that saw all of it, and its callers share that reply', async () => {
  const chat = await (await product.project()).chat();
  const slow = new Latch();
  product.model.respond(({ customerTexts }) =>
    customerTexts.length < 4 ? slow.hold(say('too early')) : say(customerTexts.join('|')),
  );

  const waiting = [];
  for (const text of ['hi', 'my order is late', 'A1', 'hello?']) {
    waiting.push(chat.say(text));
    await eventually(() =>
      expect(product.model.requests.at(-1)?.messages).toContainEqual({ role: 'user', content: text }),
    );
  }
  slow.release();
  expect(await Promise.all(waiting)).toEqual(Array(4).fill(['hi|my order is late|A1|hello?']));
  await chat.replies(1);
});

test('the reads of one message run side by side, and a write waits for them', async () => {
  const api = await product.project({
    tools: { lookup: product.lookupTool(), refund: product.refundTool({ require_approval: false }) },
  });
  const latch = new Latch();
  product.shop.respond(({ path }) => latch.hold({ text: path }));
  product.model.script(
    calls([
      ['lookup', { order_id: 'A' }],
      ['lookup', { order_id: 'B' }],
      ['refund', { order_id: 'A' }],
    ]),
    ({ results }) => say(results.join(' ')),
  );

  const reply = (await api.chat()).say('check both, refund one');
  await eventually(() => expect(product.shop.requests.map(({ method }) => method)).toEqual(['GET', 'GET']));
  latch.release();
  expect(await reply).toEqual(['/orders/A /orders/B /refunds']);
});

test('another process streams the reply as it is written, and a stream resumes after its last event', async () => {
  const api = await product.project({ tools: { refund: product.refundTool() } });
  const other = await product.spawn(['serve']);
  const chat = await new Api(() => other.url, api.key).chat();
  const latch = new Latch();
  const long = 'é'.repeat(20_000);
  async function* slowly() {
    yield 'Asked ';
    yield await latch.hold(long);
  }
  product.model.script(calls([['refund', { order_id: 'A1' }]], 'Let me see.'), stream(slowly()));

  using live = await listen(chat, { drafts: true });
  await chat.post('refund A1');
  await eventually(() => expect(live.events.at(-1)?.data.text).toMatch(/^Asked/));
  expect(await chat.messages()).toHaveLength(1);
  latch.release();
  const [question, reply] = await live.seen('message.created', 2);
  expect(reply.data).toMatchObject({ role: 'assistant', text: `Asked ${long}` });

  const [discarded] = await live.seen('draft.discarded');
  const kept = live.events.filter(
    ({ name, data }) => name === 'draft.delta' && data.draft_id !== discarded.data.draft_id,
  );
  expect(kept.map(({ data }) => data.text).join('')).toBe(reply.data.text);

  using resumed = await listen(chat, { after: question.id });
  await resumed.seen('message.created');
  expect(resumed.events).toMatchObject([{ name: 'approval.updated', data: { status: 'pending' } }, reply]);
  expect(await other.stop('SIGTERM')).toBe(0);
});

test.each([
  ['a NUL', 'a\u0000b'],
  ['half an emoji', 'cut \ud83d'],
  ['only spaces', '  \n '],
  ['markup and templates', "<b>{{ 7 | times: 7 }}</b> '; DROP TABLE entries; --"],
  ['the longest text allowed', '注'.repeat(50_000)],
])('a message and a tool result with %s are stored and answered', async (_, text) => {
  const api = await product.project({ tools: { lookup: product.lookupTool() } });
  product.shop.respond(() => ({ json: { text } }));
  product.model.script(call('lookup', { order_id: 'A1' }), say('Got it.'));
  const chat = await api.chat({ customer: { name: text.slice(0, 100) }, metadata: { note: text } });

  expect(await chat.say(text)).toEqual(['Got it.']);
  expect((await chat.messages())[0].text).toBe(text);
  expect(await chat.executions()).toMatchObject([{ status: 'succeeded' }]);
});

test('a repeat with the same Idempotency-Key stores nothing new, and gets the same reply', async () => {
  const api = await product.project();
  product.model.respond(({ last }) => recite(last));
  const thrice = (path: string, body: object) =>
    Promise.all([1, 2, 3].map(() => api.send('POST', path, body, { 'idempotency-key': 'k1' })));

  const starts = await thrice('/v1/conversations', { agent: 'support' });
  expect(await api.list('/v1/conversations')).toHaveLength(1);
  const chat = new Chat(api, starts[2].body.id);
  const posts = await thrice(`${chat.path}/messages?wait=30`, { text: 'hi' });
  expect(posts.map(({ body }) => body)).toEqual(Array(3).fill(posts[0].body));
  expect(await chat.messages()).toHaveLength(2);
  expect((await thrice(`${chat.path}/messages`, { text: 'other' }))[0]).toMatchObject({
    status: 422,
    body: { code: 'idempotency_key_reused' },
  });
});

test("a claim that nobody vouches for never reaches the real owner's record", async () => {
  const api = await product.project();
  const owner = await (await api.chat(verified('Kim@Example.com'))).get();
  const again = await (await api.chat(verified('kim@example.com'))).get();
  const stranger = await api.chat({ customer: { email: 'kim@example.com' } });

  expect(again.customer.id).toBe(owner.customer.id);
  expect((await stranger.get()).customer).toMatchObject({
    id: expect.not.stringMatching(owner.customer.id),
    verified: false,
  });
  expect((await api.list('/v1/conversations?customer=kim@example.com')).map(({ id }) => id)).toEqual([
    again.id,
    owner.id,
  ]);

  expect((await api.post(`${stranger.path}/identify`, verified('kim@example.com'))).customer.id).toBe(
    owner.customer.id,
  );
  expect(await api.send('POST', `${stranger.path}/identify`, verified('lee@example.com'))).toMatchObject({
    status: 409,
    body: { code: 'already_identified' },
  });
});

test('two accounts that share a mailbox stay two customers', async () => {
  const api = await product.project();
  const customerOf = async (external_id: string) =>
    (await (await api.chat({ customer: { external_id, email: 'home@example.com', verified: true } })).get())
      .customer.id;
  const [first, second, firstAgain] = [await customerOf('1'), await customerOf('2'), await customerOf('1')];
  expect(second).not.toBe(first);
  expect(firstAgain).toBe(first);
});

test('no table holds message text, arguments, results, secrets or identifiers in the clear', async () => {
  const refund = product.refundTool(undefined, { auth: { type: 'bearer', token: 'PLAIN-token' } });
  const api = await product.project({ tools: { refund } });
  product.shop.respond(() => ({ text: 'PLAIN-result' }));
  product.model.script(
    call('refund', { order_id: 'PLAIN-argument' }),
    say('PLAIN-reply'),
    say('PLAIN-outcome'),
  );
  const chat = await api.chat({ ...verified('PLAIN@example.com'), metadata: { note: 'PLAIN-metadata' } });
  await chat.say('PLAIN-question');
  await chat.decide('approve', { reason: 'PLAIN-reason' });
  await chat.replies(2);

  const { rows: tables } = await product.db.query(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
  );
  const dumps = await Promise.all(
    tables.map(({ tablename }) => product.db.query(`SELECT t::text FROM ${tablename} t`)),
  );
  const stored = JSON.stringify(dumps.map(({ rows }) => rows));
  expect(stored).toContain(chat.id);
  for (const secret of ['PLAIN', api.key!]) {
    expect(stored).not.toContain(secret);
    expect(stored).not.toContain(Buffer.from(secret).toString('hex'));
    expect(product.server.log.join()).not.toContain(secret);
  }
});
