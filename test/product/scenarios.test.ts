import { describe, expect, test } from '@jest/globals';
import type { Api, Json } from '../support/api.js';
import { useProduct, verified } from '../support/product.js';
import { call, readPrompt, recite, say } from '../support/scripted-model.js';
import { readable, useTemporal } from '../support/temporal.js';

const product = useProduct();
const temporal = useTemporal();

const REFUNDS = {
  agent: 'support',
  title: 'Refunds',
  description: 'The customer wants money back',
  instructions: '1. Be kind. 2. Call @Refund order.',
};
const prompts = () => product.model.requests.map(readPrompt);

async function withScenario(policy: object = { require_approval: false }) {
  const api = await product.project({
    tools: { refund: product.refundTool(policy), lookup: product.lookupTool() },
  });
  await api.put('/v1/scenarios/refunds', REFUNDS);
  return api;
}

async function firstPrompt(api: Api) {
  product.model.script(say('Hello.'));
  await (await api.chat()).say('hi');
  return prompts().at(-1)!;
}

describe('scenarios', () => {
  test('the steps and tools come only once the model has picked the scenario, and go when it leaves', async () => {
    const chat = await (await withScenario()).chat();
    const refund = (order_id: string) => call('refund', { order_id });
    product.model.script(
      refund('early'),
      call('select_scenario', { scenario: 'nonsense' }),
      call('select_scenario', { scenario: 'refunds' }),
      refund('A1'),
      say('Refunded.'),
      call('select_scenario'),
      refund('late'),
      say('Bye.'),
    );
    await chat.say('refund A1');
    expect(await chat.get()).toMatchObject({ scenario: 'refunds' });
    await chat.say('that is all');

    const [first, , , active] = prompts();
    expect(first.text).toContain('refunds (Refunds): The customer wants money back');
    expect(first.text).not.toContain('Be kind');
    expect(first.toolNames).not.toContain('refund');
    expect(active.messages[0].content).toContain('2. Call @refund.');
    expect(active.toolNames).toEqual([...first.toolNames, 'refund']);
    expect((await chat.executions()).map(({ error }) => error)).toEqual([
      'tool_not_offered',
      'unknown_scenario',
      null,
      null,
      null,
      'tool_not_offered',
    ]);
    expect(product.shop.requests).toMatchObject([{ json: { order_id: 'A1' } }]);
  });

  test('an approved call runs although the conversation has left its scenario', async () => {
    const chat = await (await withScenario({})).chat();
    product.model.script(
      call('select_scenario', { scenario: 'refunds' }),
      call('refund', { order_id: 'A1' }),
      call('select_scenario'),
      say('Asked.'),
      ({ last }) => recite(last),
    );
    await chat.say('refund A1');
    await chat.decide('approve');
    expect((await chat.replies(2))[1]).toContain('has succeeded');
  });

  test('switching a scenario off hands its tools to nobody, and deleting it asks first', async () => {
    const api = await withScenario();
    await api.patch('/v1/scenarios/refunds', { enabled: false });
    const { toolNames } = await firstPrompt(api);
    expect(toolNames).toContain('lookup');
    expect(toolNames).not.toContain('refund');
    expect(toolNames).not.toContain('select_scenario');

    expect(await api.send('DELETE', '/v1/scenarios/refunds')).toMatchObject({
      status: 409,
      body: { code: 'would_expose_tools', tools: ['refund'] },
    });
    await api.delete('/v1/scenarios/refunds?force=true');
    expect((await firstPrompt(api)).toolNames).toContain('refund');
  });

  test("another agent's scenario cannot be picked", async () => {
    const api = await withScenario();
    await api.put('/v1/agents/sales', { name: 'Sales', instructions: 'Sell.' });
    await api.put('/v1/scenarios/pitch', { ...REFUNDS, agent: 'sales', instructions: 'Pitch.' });
    product.model.script(call('select_scenario', { scenario: 'refunds' }), ({ last }) => recite(last));
    expect(await (await api.chat({ agent: 'sales' })).say('hi')).toEqual([
      expect.stringMatching(/Choose from: pitch\.$/),
    ]);
  });

  test('an unknown mention or agent is refused, and what GET shows can be saved again', async () => {
    const api = await withScenario();
    const refusal = async (fields: object) =>
      (await api.send('PUT', '/v1/scenarios/x', { ...REFUNDS, ...fields })).body;
    expect(await refusal({ instructions: 'Call @refnd' })).toMatchObject({
      field: 'instructions',
      detail: expect.stringContaining('@refnd'),
    });
    expect(await refusal({ agent: 'nobody' })).toMatchObject({ field: 'agent' });

    const shown = await api.get('/v1/scenarios/refunds');
    expect(shown.tools).toEqual(['refund']);
    expect(await api.put('/v1/scenarios/refunds', shown)).toEqual(shown);
  });

  test('a tool that a scenario uses is not disabled, deleted or retitled unawares', async () => {
    const api = await withScenario();
    await api.patch('/v1/tools/refund', { title: 'Give back' });
    await api.patch('/v1/scenarios/refunds', { instructions: 'Call @Give back' });
    for (const [method, body] of [
      ['PATCH', { policy: { enabled: false } }],
      ['PATCH', { title: 'Pay back' }],
      ['DELETE'],
    ] as const) {
      expect(await api.send(method, '/v1/tools/refund', body)).toMatchObject({
        status: 409,
        body: { code: 'tool_in_use', scenarios: ['refunds'] },
      });
    }
    await api.delete('/v1/tools/refund?force=true');
    expect(await api.patch('/v1/scenarios/refunds', { enabled: false })).toMatchObject({ tools: [] });
    expect((await api.send('PATCH', '/v1/scenarios/refunds', { enabled: true })).status).toBe(400);
  });

  test('the examples are added with one call, and adding them again keeps edits', async () => {
    const api = await product.project();
    const { data } = await api.post('/v1/scenarios/examples', { agent: 'support' });
    expect(data).toHaveLength(5);
    expect(data[0]).toMatchObject({
      slug: 'order-status-support',
      tools: expect.arrayContaining(['lookup_order']),
    });
    await api.patch(`/v1/scenarios/${data[0].slug}`, { title: 'Edited' });
    await api.post('/v1/scenarios/examples', { agent: 'support' });
    expect((await firstPrompt(api)).text).toContain('order-status-support (Edited)');
  });

  test('several scenarios are deleted together or not at all', async () => {
    const api = await withScenario({});
    await api.put('/v1/scenarios/second', REFUNDS);
    expect((await api.send('POST', '/v1/scenarios/bulk-delete', { slugs: ['refunds', 'typo'] })).status).toBe(
      404,
    );
    expect(await api.list('/v1/scenarios')).toHaveLength(2);
    await api.post('/v1/scenarios/bulk-delete', { slugs: ['refunds', 'second'] });
    expect(await api.list('/v1/scenarios')).toEqual([]);
  });
});

describe('agents and built-in tools', () => {
  test('a built-in tool shows its policy in force, and can be patched but not replaced', async () => {
    const api = await product.project();
    const path = '/v1/tools/transfer_to_human';
    const original = await api.get(path);
    expect(original).toMatchObject({
      type: 'builtin',
      effect: 'write',
      policy: { require_approval: true, remind_after_seconds: 300 },
    });
    expect(await api.put(path, original)).toEqual(original);
    expect((await api.send('PUT', path, product.lookupTool())).body).toMatchObject({ field: 'type' });
    expect((await api.send('PUT', '/v1/tools/other', { type: 'builtin' })).body).toMatchObject({
      field: 'type',
    });

    const description = async () =>
      (await firstPrompt(api)).body.tools!.find((tool) => tool.function.name === 'transfer_to_human')!
        .function.description;
    await api.patch(path, { description: 'For the project' });
    expect(await description()).toBe('For the project');
    await api.patch('/v1/agents/support', { tool_descriptions: { transfer_to_human: 'For the agent' } });
    expect(await description()).toBe('For the agent');
    await api.delete(path);
    expect(await api.get(path)).toEqual(original);
  });

  test('an agent can still be saved after one of its tools is deleted', async () => {
    const api = await product.project({
      tools: { lookup: product.lookupTool() },
      agent: { tools: ['lookup'] },
    });
    await api.delete('/v1/tools/lookup');
    const agent = await api.put('/v1/agents/support', {
      ...(await api.get('/v1/agents/support')),
      name: 'New',
    });
    expect(agent.hints).toEqual([expect.stringContaining('"lookup" has been deleted')]);
    expect((await api.send('PATCH', '/v1/agents/support', { tools: ['typo'] })).body.field).toBe('tools.0');
  });

  test('a hundred tools are all offered, with a hint', async () => {
    const names = Array.from({ length: 100 }, (_, index) => `tool_${index}`);
    const api = await product.project({
      tools: Object.fromEntries(names.map((name) => [name, product.lookupTool()])),
    });
    expect((await api.get('/v1/agents/support')).hints).toEqual([expect.stringContaining('offered at once')]);
    expect((await firstPrompt(api)).toolNames).toEqual(expect.arrayContaining(names));
    expect((await api.patch('/v1/agents/support', { tools: names.slice(0, 10) })).hints).toEqual([]);
  });

  test('a customer who changes their mind has exactly that request withdrawn', async () => {
    const api = await product.project({ tools: { refund: product.refundTool() } });
    const chat = await api.chat();
    product.model.script(
      call('refund', { order_id: 'A1' }),
      call('refund', { order_id: 'B2' }),
      say('Asked.'),
    );
    await chat.say('refund both');
    const [first, second] = await chat.approvals(2);

    product.model.script(
      call('withdraw_request', { tool: 'refund' }),
      ({ results }) => call('withdraw_request', { id: /"id":"([^"]+)"[^}]*B2/.exec(results[0])![1] }),
      say('Withdrawn.'),
    );
    expect(await chat.say('not B2 after all')).toEqual(['Withdrawn.']);
    expect(await chat.approvals()).toMatchObject([{ id: first.id }]);
    expect((await api.send('POST', `/v1/approvals/${second.id}/approve`)).status).toBe(409);

    product.model.script(call('withdraw_request', { tool: 'refund' }), say('That too.'));
    await chat.say('nor A1');
    const offered = prompts().map(({ toolNames }) => toolNames.includes('withdraw_request'));
    expect(offered).toEqual([false, true, true, true, true, true, true, false]);
    expect(product.shop.requests).toEqual([]);
  });
});

describe('HTTP tools in a conversation', () => {
  test('values stay inside their JSON string and their path segment', async () => {
    const reason = 'said "no" \\ twice\nand left';
    const note = {
      ...product.refundTool(
        { require_approval: false },
        { url: `${product.shop.url}/orders/{{ order_id }}/notes`, body: '{"reason": "{{ reason }}"}' },
      ),
      parameters: [{ name: 'order_id' }, { name: 'reason' }],
    };
    const chat = await (await product.project({ tools: { note } })).chat();
    product.model.script(
      call('note', { order_id: 'A/1#2', reason }),
      call('note', { order_id: '..', reason }),
      say('Done.'),
    );
    await chat.say('note it');
    expect(product.shop.requests).toMatchObject([{ path: '/orders/A%2F1%232/notes', json: { reason } }]);
    expect((await chat.executions()).map(({ status }) => status)).toEqual(['succeeded', 'failed']);
  });

  test('secrets that an endpoint echoes reach no log, prompt, history, audit row or Temporal event', async () => {
    const http = {
      auth: { type: 'bearer', token: 'hush-token-1' },
      headers: { 'X-Key': 'hush-header-2' },
      query: { api_key: 'hush-query-3' },
    };
    const api = await product.project({
      tools: { refund: product.refundTool({ require_approval: false }, http) },
    });
    product.shop.respond(({ headers, query }) => ({
      status: 401,
      json: { error: 'bad key', headers, query },
    }));
    product.model.script(call('refund', { order_id: 'A1' }), say('Sorry.'));
    const chat = await api.chat();
    await chat.say('refund A1');
    const [{ id }] = await chat.executions();

    const places: Record<string, [content: Json, proofOfContent: string]> = {
      prompts: [product.model.requests, 'bad key'],
      history: [await api.get(`/v1/executions/${id}`), 'bad key'],
      test: [
        await api.post('/v1/tools/refund/test', { arguments: { order_id: 'A1' }, send: true }),
        'bad key',
      ],
      definition: [await api.get('/v1/tools/refund'), 'X-Key'],
      audit: [(await product.db.query('SELECT * FROM audit_entries')).rows, id],
      temporal: [await temporal.client.workflow.getHandle(chat.id).fetchHistory(), id],
      log: [product.server.log, '"level"'],
    };
    expect(readable(product.shop.requests[0]).match(/hush-\w+-\d/g)).toHaveLength(3);
    for (const [content, proof] of Object.values(places)) {
      const text = readable(content) + JSON.stringify(content);
      expect(text).toContain(proof);
      expect(text).not.toContain('hush-');
    }
  });

  test('the model can tell a missing order from a service that is down', async () => {
    const chat = await (await product.project({ tools: { lookup: product.lookupTool() } })).chat();
    product.model.respond(({ last }) =>
      last.kind === 'customer' ? call('lookup', { order_id: 'A1' }) : recite(last),
    );
    product.shop.respond(() => ({ status: 404, json: { error: 'no such order' } }));
    expect(await chat.say('A1?')).toEqual([expect.stringMatching(/refused.*404.*no such order/)]);
    product.shop.respond(() => ({ status: 503 }));
    expect(await chat.say('A1?')).toEqual([expect.stringMatching(/problem of its own.*503/)]);
  });
});

describe('testing a tool', () => {
  test('a read runs, with its templates filled in', async () => {
    const lookup = product.lookupTool();
    Object.assign(lookup.http, {
      query: { email: '{{ context.ticket.customer_email }}' },
      response_template: '{{ order_id }} is {{ state }}',
    });
    const api = await product.project({ tools: { lookup } });
    const manager = await api.withRole('manager');
    product.shop.respond(() => ({ json: { state: 'late' } }));
    const body = { arguments: { order_id: 'A1' } };

    expect(await manager.post('/v1/tools/lookup/test', body)).toMatchObject({
      status: 'succeeded',
      result: 'A1 is late',
    });
    const asAda = { ...body, ...verified('ada@example.com') };
    expect((await manager.send('POST', '/v1/tools/lookup/test', asAda)).status).toBe(403);
    await api.post('/v1/tools/lookup/test', asAda);
    expect(product.shop.requests.map(({ query }) => query.email)).toEqual([
      'test@example.com',
      'ada@example.com',
    ]);
    expect((await api.send('POST', '/v1/tools/lookup/test')).body).toMatchObject({ field: 'arguments' });
  });

  test('a write is only rendered, unless an admin sends it, which is audited', async () => {
    const api = await product.project({ tools: { refund: product.refundTool() } });
    const manager = await api.withRole('manager');
    const [path, body] = ['/v1/tools/refund/test', { arguments: { order_id: 'A1' } }];
    expect(await manager.post(path, body)).toMatchObject({
      status: 'rendered',
      request: { method: 'POST', body: '{"order_id":"A1"}' },
    });
    expect((await manager.send('POST', path, { ...body, send: true })).status).toBe(403);
    await api.patch('/v1/project', { writes_paused: true });
    expect((await api.send('POST', path, { ...body, send: true })).body.code).toBe('writes_paused');
    expect(product.shop.requests).toEqual([]);

    await api.patch('/v1/project', { writes_paused: false });
    product.shop.respond(() => 'drop');
    expect(await api.post(path, { ...body, send: true })).toMatchObject({ status: 'unknown' });
    expect(product.shop.requests).toHaveLength(1);
    const { rows } = await product.db.query(
      "SELECT action FROM audit_entries WHERE details->>'idempotency_key' = $1",
      [product.shop.requests[0].headers['idempotency-key']],
    );
    expect(rows).toEqual([{ action: 'tool.tested' }]);
  });
});
