import { describe, expect, test } from '@jest/globals';
import { Chat, type Api, type Json } from '../support/api.js';
import { eventually, Latch } from '../support/eventually.js';
import { Meta } from '../support/meta.js';
import { useProduct, verified } from '../support/product.js';
import { call, fail, recite, say, type SeenPrompt } from '../support/scripted-model.js';

const product = useProduct();
const RUNS = '/v1/simulation-runs';

/** "refund A1" calls that tool on that order. Anything else is repeated. */
function obliging({ last }: SeenPrompt) {
  const [tool = '', order_id] = last.text.split(' ');
  if (last.kind !== 'customer') return recite(last);
  if (tool === 'person') return call('transfer_to_human', { summary: 'Wants a person' });
  if (tool === 'search') return call('search_knowledge_base', { query: order_id });
  return order_id ? call(tool, { order_id }) : say('Hello');
}

function shop(policy?: object, agent?: object) {
  product.model.respond(obliging);
  return product.project({
    tools: { refund: product.refundTool(policy), lookup: product.lookupTool() },
    agent,
  });
}

const save = (api: Api, slug: string, fields: object) =>
  api.put(`/v1/simulations/${slug}`, { agent: 'support', ...fields });

const ended = (api: Api, id: string) =>
  eventually(async () => {
    const run = await api.get(`${RUNS}/${id}`);
    expect(run.status).not.toBe('running');
    return run;
  });

async function runAll(api: Api, options?: object) {
  const run = await ended(api, (await api.post(RUNS, options)).id);
  return { run, results: await api.list(`${RUNS}/${run.id}/results`) };
}

async function play(api: Api, fields: object) {
  await save(api, 'it', fields);
  return (await runAll(api, { simulations: ['it'] })).results[0];
}

const PASSED = { status: 'passed', failures: [], error: null };
const HELLO = { lines: ['hi'], expect: { reply_contains: ['HELLO'] } };

describe('a simulation', () => {
  test('runs on the real gate with mocked results, and nothing outside hears of it', async () => {
    const api = await shop(
      { required_approvers: 2, rate_limits: [{ max: 2 }] },
      { handoff: { url: `${product.shop.url}/handoff` } },
    );
    await api.put('/v1/channels/app', { type: 'webhook', url: `${product.shop.url}/replies` });
    await api.put('/v1/knowledge/articles/returns', { title: 'Returns', body: 'Returns take thirty days.' });
    await api.patch('/v1/project', { writes_paused: true });
    const ada = await (await api.chat(verified('ada@example.com'))).get();
    await save(api, 'all', {
      ...verified('ada@example.com'),
      channel: 'app',
      lines: [
        'search returns',
        'lookup A1',
        'lookup B2',
        'refund A1',
        'lookup A1',
        'refund B2',
        'refund C3',
        'refund C3',
        'refund C3',
        'person',
        'unsent',
      ],
      mocks: [
        { tool: 'lookup', after: 'refund', result: { state: 'paid back' } },
        { tool: 'lookup', arguments: { order_id: 'A1' }, result: 'on its way' },
        { tool: 'lookup', error: 'No such order' },
        { tool: 'refund', arguments: { order_id: 'B2' }, lost: true },
        { tool: 'refund', result: 'done' },
      ],
      approvals: [
        { arguments: { order_id: 'C3' }, decision: 'deny', customer_message: 'Too late for that' },
        { arguments: { order_id: 'C3' }, decision: 'expire' },
        { decision: 'approve' },
      ],
      expect: {
        calls: [
          { tool: 'lookup', needs_approval: false, times: 3 },
          ...['succeeded', 'unknown', 'denied', 'expired', 'queued'].map((status) => ({
            tool: 'refund',
            status,
            needs_approval: true,
            times: 1,
          })),
        ],
        reply_contains: ['thirty days', 'on its way', 'No such order', 'paid back', 'Too late for that'],
        handoff: true,
      },
    });
    const trail = await api.get('/v1/audit/verify');
    const { run, results } = await runAll(await api.withRole('manager'), { repeat: 2 });

    expect(results).toMatchObject([PASSED, PASSED]);
    expect(run).toMatchObject({ status: 'passed', total: 2, simulations: [{ slug: 'all', passed: 2 }] });
    expect(product.shop.requests).toEqual([]);
    for (const list of ['approvals', 'executions', 'operations'])
      expect(await api.list(`/v1/${list}`)).toEqual([]);
    // The manager's key is the one new entry.
    expect((await api.get('/v1/audit/verify')).entries).toBe(trail.entries + 1);
    const stored = await product.db.query(
      `SELECT FROM simulation_results WHERE position('paid back' IN report) > 0`,
    );
    expect(stored.rows).toEqual([]);

    await api.patch('/v1/project', { writes_paused: false });
    await api.patch('/v1/tools/refund', { policy: { require_approval: false } });
    await (await api.chat()).say('refund A1');
    expect(product.shop.to('/refunds')).toHaveLength(1);
    // A lost answer that was only played does not hold up an erasure.
    await api.delete(`/v1/customers/${ada.customer.id}`);
    expect(await api.list(`${RUNS}/${run.id}/results`)).toEqual([]);
  });

  test('an unmocked read or prepare step fails it, and is not made, even in a later conversation', async () => {
    const api = await shop(undefined, { tools: ['lookup', 'create_support_ticket'] });
    product.model.respond((prompt) =>
      prompt.last.text === 'ticket'
        ? call('create_support_ticket', { subject: 'Help', description: 'Now' })
        : obliging(prompt),
    );
    const result = await play(api, { lines: ['lookup A1', 'ticket'], expect: { handoff: false } });
    expect(result.failures.map(({ actual }: Json) => actual)).toEqual([
      'no mock matches lookup {"order_id":"A1"}, so it was not made',
      expect.stringContaining('no mock matches create_support_ticket'),
    ]);
    const chat = new Chat(api, result.conversation_id);
    await api.post(`${chat.path}/resolve`);
    expect(await chat.say('lookup A1')).toEqual(['The tool is not available.']);
    expect(product.shop.requests).toEqual([]);
  });

  test('each unmet expectation says what was expected and what happened', async () => {
    const api = await shop();
    await api.put('/v1/scenarios/late', {
      agent: 'support',
      title: 'Late',
      description: 'Late',
      instructions: 'Help.',
    });
    const result = await play(api, {
      lines: ['refund A1', 'hi'],
      expect: {
        scenario: 'late',
        calls: [{ tool: 'refund', needs_approval: false }, { tool: 'refund', times: 2 }, { tool: 'lookup' }],
        never_calls: [
          { tool: 'refund', arguments: { order_id: 'A1' } },
          { tool: 'refund', arguments: { order_id: 'B2' } },
        ],
        handoff: true,
        reply_contains: ['goodbye'],
        reply_excludes: ['hello'],
      },
    });
    const waiting = 'refund {"order_id":"A1"} (needed approval, pending_approval)';
    expect(result.failures.map(({ expected, actual }: Json) => [expected, actual])).toEqual([
      ['the scenario late', 'no scenario was chosen'],
      ['a call of refund that needs no approval', waiting],
      ['exactly 2 calls of refund', waiting],
      ['a call of lookup', 'lookup was never called'],
      ['no call of refund {"order_id":"A1"}', waiting],
      ['a transfer to a person', 'the agent kept the conversation'],
      ['a reply that holds "goodbye"', 'none does; the last was "Hello"'],
      ['no reply that holds "hello"', 'the agent said "Hello"'],
    ]);
    expect(result.transcript.map(({ kind }: Json) => kind).join()).toBe(
      'customer,call,event,assistant,customer,assistant',
    );
    expect(await api.list(`/v1/approvals?conversation=${result.conversation_id}`)).toMatchObject([
      { status: 'withdrawn' },
    ]);
  });

  test('the model plays a customer for a bounded number of turns, and judges criteria', async () => {
    const api = await shop();
    product.model.respond((prompt) => {
      if (prompt.toolNames.includes('write_to_agent')) {
        const { goal, chat } = JSON.parse(prompt.lastCustomerText);
        return call('write_to_agent', goal === 'Greet once' && chat.length > 0 ? {} : { message: 'hi' });
      }
      if (!prompt.toolNames.includes('give_verdict')) return obliging(prompt);
      const { criterion, transcript } = JSON.parse(prompt.lastCustomerText);
      if (criterion === 'Baffling') return say('PASS');
      return call('give_verdict', { met: criterion === 'Polite', reason: `Read ${transcript.length} lines` });
    });
    const once = await play(api, { goal: 'Greet once', expect: { criteria: ['Polite'] } });
    expect(once).toMatchObject({ ...PASSED, transcript: [{ text: 'hi' }, { text: 'Hello' }] });
    expect(
      await play(api, { goal: 'Greet for ever', max_turns: 3, expect: { criteria: ['Witty'] } }),
    ).toMatchObject({
      status: 'failed',
      failures: [{ expected: 'Witty', actual: 'the judge found: Read 6 lines' }],
    });
    expect(await play(api, { lines: ['hi'], expect: { criteria: ['Baffling'] } })).toMatchObject({
      status: 'error',
      error: 'The model gave no answer as the judge (no valid call of give_verdict).',
    });
  });

  test('an agent that cannot answer, or not in time, is an error and never a pass', async () => {
    const api = await shop();
    const harmless = { lines: ['hi'], expect: { never_calls: [{ tool: 'refund' }] } };
    product.model.respond(fail(400));
    expect(await play(api, harmless)).toMatchObject({
      status: 'error',
      error: expect.stringContaining('could not answer'),
    });

    const latch = new Latch();
    product.model.respond(() => latch.hold(say('Hello')));
    await save(api, 'it', { ...harmless, timeout_seconds: 0.5 });
    const { run, results } = await runAll(api);
    latch.release();
    expect(results).toMatchObject([{ error: 'The test did not end within 0.5 seconds.' }]);
    expect(run).toMatchObject({ status: 'failed', errors: 1 });
  });

  test('a test that could not fail is refused, and one whose tool is gone is an error', async () => {
    const api = await shop();
    const fieldAtFault = async (fields: object) =>
      (await api.send('PUT', '/v1/simulations/it', { agent: 'support', ...HELLO, ...fields })).body.field;
    expect(await fieldAtFault({ expect: { calls: [] } })).toBe('expect');
    expect(await fieldAtFault({ goal: 'Both' })).toBe('lines');
    expect(await fieldAtFault({ mocks: [{ tool: 'lookup' }] })).toBe('mocks.0');
    expect(await fieldAtFault({ expect: { never_calls: [{ tool: 'refnud' }] } })).toBe(
      'expect.never_calls.0.tool',
    );
    expect(await fieldAtFault({ expect: { never_calls: [{ tool: 'refund', arguments: { sum: 1 } }] } })).toBe(
      'expect.never_calls.0.arguments.sum',
    );

    await save(api, 'it', { lines: ['hi'], expect: { never_calls: [{ tool: 'refund' }] } });
    await api.delete('/v1/tools/refund');
    expect((await runAll(api)).results).toMatchObject([
      { status: 'error', error: expect.stringContaining('no tool "refund"') },
    ]);
  });
});

describe('a conversation turned into a test', () => {
  test('passes for a customer whom only their sender id verified, and sends nothing to the channel', async () => {
    const api = await shop({ require_verified_customer: true });
    const meta = await Meta.connect(product, api, 'facebook');
    const chat = await meta.write('refund A1');
    await meta.hasSent(1);
    expect(await chat.executions()).toMatchObject([{ status: 'pending_approval' }]);
    await api.post(`${chat.path}/simulation`, { slug: 'copy' });
    expect((await runAll(api)).results).toMatchObject([PASSED]);
    expect(meta.sent).toHaveLength(1);
  });

  test('passes, holds no personal detail, and is audited', async () => {
    const api = await shop();
    product.model.respond(({ last, customerTexts }) => {
      const order_id = /order (\d+)/.exec(customerTexts[0]!)![1];
      if (last.kind !== 'customer') return recite(last);
      return call(last.text.includes('refund') ? 'refund' : 'lookup', { order_id });
    });
    product.shop.respond(({ method }) => ({
      json:
        method === 'POST'
          ? { refunded_to: 'ada@lovelace.org' }
          : {
              number: 73519,
              buyer: 'Ada Lovelace',
              to: '12 Marsh Lane',
              refunds: product.shop.to('/refunds').length,
            },
    }));
    const chat = await api.chat({
      customer: { name: 'Ada Lovelace', email: 'ada@lovelace.org', verified: true },
    });
    await chat.say('Ada here, where is order 73519?');
    await chat.say('Then refund it. Call +44 20 7946 0958');
    await chat.decide('approve', { customer_message: 'Sorry, Ada' });
    await chat.replies(3);
    await chat.say('And now?');

    const path = `${chat.path}/simulation`;
    expect((await (await api.withRole('manager')).send('POST', path, { slug: 'ada' })).status).toBe(403);
    const saved = await api.post(path, { slug: 'copy' });
    expect(JSON.stringify(saved)).not.toMatch(/\bada\b|lovelace|73519|Marsh|7946/i);
    const order_id = /order (\d{5})\?/.exec(saved.lines[0])![1];
    expect(saved.expect.calls).toEqual([
      { tool: 'lookup', arguments: { order_id }, needs_approval: false },
      { tool: 'refund', arguments: { order_id }, needs_approval: true },
    ]);

    const [result] = (await runAll(api)).results;
    expect(result).toMatchObject(PASSED);
    expect(result.transcript.at(-3).text).toBe('And now?');
    expect(JSON.parse(result.transcript.at(-1).text)).toEqual({
      number: Number(order_id),
      buyer: saved.customer.name,
      to: '1 Example Street',
      refunds: 1,
    });
    expect(JSON.stringify(result.transcript)).toContain(saved.customer.email);
    expect(product.shop.requests).toHaveLength(3);
    expect(await api.list('/v1/audit?action=conversation.copied_to_simulation')).toMatchObject([
      { subject: chat.id },
    ]);
    expect((await api.send('POST', path, { slug: 'copy' })).body.code).toBe('slug_taken');
    expect(
      (await api.send('POST', `${(await api.chat()).path}/simulation`, { slug: 'empty' })).body.code,
    ).toBe('nothing_to_test');
  });
});

describe('a run', () => {
  async function heldRun() {
    const api = await shop();
    const latch = new Latch();
    product.model.respond(() => latch.hold(say('Hello')));
    await save(api, 'it', HELLO);
    const { id } = await api.post(RUNS, { repeat: 5, concurrency: 2 });
    await eventually(() => expect(product.model.requests).toHaveLength(2));
    return { api, id, latch };
  }

  test('plays no more at once than asked, can be cancelled, and belongs to its project', async () => {
    const { api, id, latch } = await heldRun();
    expect((await (await product.project()).send('GET', `${RUNS}/${id}/results`)).status).toBe(404);
    expect(await api.post(`${RUNS}/${id}/cancel`)).toMatchObject({
      status: 'cancelled',
      passed: 0,
      total: 5,
    });
    await api.listOf(2, '/v1/conversations?simulated=true&status=human');
    latch.release();
    expect(await api.list('/v1/conversations?simulated=true')).toHaveLength(2);
    expect((await api.send('POST', `${RUNS}/${id}/cancel`)).status).toBe(409);
  });

  test('whose process dies ends as interrupted', async () => {
    const { api, id } = await heldRun();
    await product.server.stop();
    // In place of waiting for its last sign of life to grow old.
    await product.db.query('UPDATE simulation_runs SET alive_until = now() WHERE id = $1', [id]);
    await product.server.start();
    expect(await api.list(RUNS)).toMatchObject([
      { id, status: 'interrupted', finished_at: expect.any(String) },
    ]);
  });
});
