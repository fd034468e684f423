import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { Api, type Json } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { answer, listed, ORDER_SCHEMA, PlainServer, textResult } from '../support/mcp/plain-server.js';
import { ProtectedServer } from '../support/mcp/protected-server.js';
import type { MockReply } from '../support/mock-endpoint.js';
import { useProduct } from '../support/product.js';
import { call, recite } from '../support/scripted-model.js';

const product = useProduct({ COUNTERSIGN_SWEEP_SECONDS: '1' });
const SERVER = '/v1/mcp-servers/shop';
const KEY = 'key-5f2a9c81d7e3';
const UNATTENDED = { policy: { require_approval: false } };

/** A project whose agent has these tools of the server, and calls whichever the customer names. */
async function using(server: object, tools: Record<string, object> = {}) {
  const api = await product.project();
  await api.put(SERVER, server);
  for (const [slug, fields] of Object.entries(tools))
    await api.put(`/v1/tools/${slug}`, { type: 'mcp', server: 'shop', tool: slug, ...fields });
  await api.patch('/v1/agents/support', { tools: Object.keys(tools) });
  product.model.respond(({ last }) => {
    const [name = '', args = '{}'] = last.text.split(' ');
    return last.kind === 'customer' && name in tools ? call(name, JSON.parse(args)) : recite(last);
  });
  return api;
}

async function usingPlain(refund: object = {}) {
  const server = new PlainServer(product.shop);
  return { server, api: await using({ url: server.url, headers: { 'X-Api-Key': KEY } }, { refund }) };
}

const tryTool = (api: Api, slug: string, args: object = {}) =>
  api.post(`/v1/tools/${slug}/test`, { arguments: args, send: true });
const offered = () =>
  new Map(product.model.requests.at(-1)!.tools?.map((tool) => [tool.function.name, tool.function]));
const toolNamed = async (api: Api, name: string) =>
  (await api.list(`${SERVER}/tools`)).find((tool) => tool.name === name);

const openItems = (api: Api) => api.list('/v1/operations');

describe('the reference server', () => {
  let child: ReturnType<typeof fork>;
  let url: string;
  beforeAll(async () => {
    child = fork('test/support/mcp/everything.js', { env: {}, execArgv: [] });
    url = `http://127.0.0.1:${(await once(child, 'message'))[0]}/mcp`;
  });
  afterAll(() => void child.kill());

  test('its tools start off, and one that calls itself read-only still needs approval', async () => {
    const api = await using({ url }, { 'get-sum': {} });
    const states = Object.fromEntries(
      (await api.list(`${SERVER}/tools`)).map(({ name, state }) => [name, state]),
    );
    expect(states).toMatchObject({ echo: 'off', 'get-sum': 'on', 'simulate-research-query': 'unusable' });

    const chat = await api.chat();
    expect(await chat.say('get-sum {"a":2,"b":3}')).toEqual([expect.stringContaining('approval is pending')]);
    expect([...offered().keys()].filter((name) => name in states)).toEqual(['get-sum']);
    await chat.decide('approve');
    expect((await chat.replies(2))[1]).toContain('The sum of 2 and 3 is 5');

    await api.patch('/v1/tools/get-sum', { effect: 'read' });
    expect(await chat.say('get-sum {"a":4,"b":4}')).toEqual([expect.stringContaining('is 8')]);
  });

  test('content that is not text is described', async () => {
    const api = await using({ url }, { 'get-tiny-image': {}, 'get-resource-links': {} });
    expect((await tryTool(api, 'get-tiny-image')).result).toMatch(
      /\[Not shown: image, image\/png, \d+ bytes\]/,
    );
    expect((await tryTool(api, 'get-resource-links', { count: 1 })).result).toMatch(/\[Link: .*demo:/);
  });
});

test('a server that speaks only the stateless protocol works too', async () => {
  const handler = createMcpHandler(
    () => {
      const server = new McpServer({ name: 'stateless', version: '1' });
      server.registerTool('greet', { inputSchema: z.object({ name: z.string() }) }, ({ name }) => ({
        content: [{ type: 'text', text: `Hello, ${name}` }],
      }));
      return server;
    },
    { legacy: 'reject' },
  );
  product.shop.respond(async ({ method, headers, body }) => {
    const response = await handler.fetch(
      new Request(product.shop.url, { method, headers: headers as Json, body }),
    );
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text: await response.text(),
    };
  });
  const api = await using({ url: product.shop.url }, { greet: {} });
  expect(await tryTool(api, 'greet', { name: 'Ada' })).toMatchObject({
    status: 'succeeded',
    result: 'Hello, Ada',
  });
});

describe('discovery', () => {
  test('any name gets a slug that works, and no schema breaks the chat', async () => {
    const server = new PlainServer(product.shop);
    const either = ['id', 'email'].map((name) => ({
      properties: { [name]: { type: 'string' } },
      required: [name],
    }));
    server.tools = [
      listed('查询订单'),
      listed('取消订单', { inputSchema: { type: 'object' } }),
      listed('orders.get', { inputSchema: { type: 'object', properties: { ids: { type: 'array' } } } }),
      listed('orders_get', { inputSchema: { anyOf: either } }),
      listed('x'.repeat(95)),
      listed('broken', { inputSchema: { type: 'object', properties: { a: { type: 'text' } } } }),
      { description: 'No name' },
    ];
    const discovered = await (await using({ url: server.url })).list(`${SERVER}/tools`);
    const usable = discovered.filter(({ state }) => state === 'off');
    const api = await using(
      { url: server.url },
      Object.fromEntries(usable.map((tool) => [tool.suggested_slug, { tool: tool.name, effect: 'read' }])),
    );
    expect(new Set(usable.map((tool) => tool.suggested_slug)).size).toBe(5);

    const chat = await api.chat();
    const chinese = await toolNamed(api, '查询订单');
    expect(await chat.say(chinese.suggested_slug)).toEqual(['Done.']);
    expect(server.received('tools/call')).toMatchObject([{ json: { params: { name: '查询订单' } } }]);
    expect(offered().get('shop_orders_get')?.parameters).toEqual({
      type: 'object',
      properties: { id: { type: 'string' }, email: { type: 'string' } },
    });
    expect(await chat.say('shop_orders_get {}')).toEqual([expect.stringContaining('do not fit')]);

    expect(await toolNamed(api, 'broken')).toMatchObject({
      state: 'unusable',
      reason: expect.stringContaining('not valid'),
    });
    for (const tool of ['broken', 'misspelt']) {
      const refused = await api.send('PUT', '/v1/tools/other', { type: 'mcp', server: 'shop', tool });
      expect(refused.body).toMatchObject({ status: 400, field: 'tool' });
    }
    const first = await api.get(`${SERVER}/tools?limit=5`);
    const rest = await api.get(`${SERVER}/tools?cursor=${first.next_cursor}`);
    expect([...first.data, ...rest.data].map(({ name }) => name)).toEqual(discovered.map(({ name }) => name));
  });

  test('a server and its tool are saved while it is down, and work once it answers', async () => {
    const server = new PlainServer(product.shop);
    server.intercept = () => ({ status: 503 });
    const policy = { auto_approve_when: [{ argument: 'order_id', one_of: ['A1'] }] };
    const api = await using({ url: server.url }, { refund: { policy } });
    const chat = await api.chat();
    await chat.say('hello');
    expect(offered().has('refund')).toBe(false);
    expect((await api.send('POST', `${SERVER}/refresh`)).body).toMatchObject({
      status: 502,
      code: 'http_503',
    });

    server.intercept = undefined;
    await api.post(`${SERVER}/refresh`);
    expect(await chat.say('refund {"order_id":"A1"}')).toEqual(['Done.']);
  });

  test('a list without end is refused, and what was known stays', async () => {
    const { api, server } = await usingPlain();
    server.intercept = ({ json }) => answer((json as Json).id, { tools: [], nextCursor: 'again' });
    expect((await api.send('POST', `${SERVER}/refresh`)).body).toMatchObject({
      status: 502,
      code: 'list_too_long',
    });
    expect(await toolNamed(api, 'refund')).toMatchObject({ state: 'on' });
  });

  test('headers are write-only and follow no new URL, and a server in use is not deleted by mistake', async () => {
    const { api, server } = await usingPlain();
    const shown = await api.get(SERVER);
    expect(shown.headers).toEqual({ 'X-Api-Key': '[hidden]' });
    await api.put(SERVER, { ...shown, timeout_seconds: 20 });
    expect(server.received('tools/list').at(-1)?.headers['x-api-key']).toBe(KEY);
    expect((await api.send('PATCH', SERVER, { url: `${server.url}/2` })).body.field).toBe(
      'headers.X-Api-Key',
    );
    expect((await api.send('PUT', SERVER, { url: server.url, headers: { 'a b': 'c' } })).body.field).toBe(
      'headers.a b',
    );

    expect((await api.send('DELETE', SERVER)).body).toMatchObject({ status: 409, tools: ['refund'] });
    await api.delete(`${SERVER}?force=true`);
    expect(await (await api.chat()).say('refund')).toEqual([expect.stringContaining('no such tool')]);
    expect((await api.send('GET', `${SERVER}/tools`)).status).toBe(404);
  });
});

describe('changes', () => {
  test('a changed tool is held until exactly the change that was seen is accepted', async () => {
    const { api, server } = await usingPlain({ effect: 'read' });
    const change = async (description: string) => {
      server.tools = [listed('refund', { description })];
      return (await api.post(`${SERVER}/refresh`)).data[0];
    };
    const seen = await change('Second');
    expect(seen).toMatchObject({
      state: 'held',
      description: 'Second',
      accepted: { description: 'Does refund' },
    });
    expect(await openItems(api)).toMatchObject([
      { kind: 'held_tool', id: 'refund', reason: 'changed', action: { path: `${SERVER}/tools` } },
    ]);
    const chat = await api.chat();
    expect(await chat.say('refund')).toEqual([expect.stringContaining('on hold')]);
    expect(offered().has('refund')).toBe(false);

    const { fingerprint } = await change('Third');
    const accept = (by: Api, fingerprint: string) =>
      by.send('POST', `${SERVER}/accept`, { tool: 'refund', fingerprint });
    expect((await accept(api, seen.fingerprint)).body.code).toBe('changed_again');
    expect((await accept(await api.withRole('manager'), fingerprint)).status).toBe(403);
    expect(server.received('tools/call')).toEqual([]);

    expect((await accept(api, fingerprint)).body.state).toBe('on');
    expect(await chat.say('refund')).toEqual(['Done.']);
    expect(offered().get('refund')?.description).toBe('Third');
    expect(await openItems(api)).toEqual([]);
  });

  test('the periodic check holds a tool that goes missing, and again when it comes back changed', async () => {
    const { api, server } = await usingPlain();
    for (const [tools, reason] of [
      [[], 'missing'],
      [[listed('refund', { description: 'New' })], 'changed'],
    ] as const) {
      server.tools = [...tools];
      await product.db.query(
        'UPDATE mcp_checks c SET due_at = now() FROM projects p WHERE p.id = c.project_id AND p.slug = $1',
        [api.slug],
      );
      await eventually(async () => expect(await openItems(api)).toMatchObject([{ reason }]));
    }
  });

  test.each([
    ['description', 'write', { description: 'New' }, 'succeeded', 1],
    ['description', 'read', { description: 'New' }, 'succeeded', 1],
    ['schema', 'write', { inputSchema: { ...ORDER_SCHEMA, required: ['order_id'] } }, 'stale', 0],
  ])(
    'after an unseen change of %s, an approved %s waits for its acceptance',
    async (_what, effect, fields, status, sent) => {
      const { api, server } = await usingPlain({ effect, policy: { require_approval: true } });
      const chat = await api.chat();
      await chat.say('refund {"order_id":"A1"}');
      server.tools = [listed('refund', fields)];
      await chat.decide('approve');
      await eventually(async () =>
        expect(await chat.executions()).toMatchObject([{ status: 'queued', error: 'tool_held' }]),
      );
      expect(server.received('tools/call')).toEqual([]);

      await api.post(`${SERVER}/accept`, {
        tool: 'refund',
        fingerprint: (await toolNamed(api, 'refund')).fingerprint,
      });
      await chat.replies(2);
      expect(await chat.executions()).toMatchObject([{ status }]);
      expect(server.received('tools/call')).toHaveLength(sent);
    },
  );
});

describe('a call', () => {
  const rpcError = (code: number) => (id: number) => ({
    json: { jsonrpc: '2.0', id, error: { code, message: 'No' } },
  });
  const events = (text: string): MockReply => ({ headers: { 'content-type': 'text/event-stream' }, text });

  test.each<[string, (id: number) => MockReply, string, string]>([
    [
      'isError',
      (id) => answer(id, { ...textResult('No such order'), isError: true }),
      'failed',
      'tool_failed',
    ],
    ['invalid parameters', rpcError(-32602), 'failed', 'mcp_error'],
    ['an internal error', rpcError(-32603), 'unknown', 'mcp_error'],
    ['a 500', () => ({ status: 500 }), 'unknown', 'http_500'],
    ['a dropped connection', () => 'drop', 'unknown', 'connection_lost'],
    ['a stream that ends early', () => events(': working\n\n'), 'unknown', 'connection_lost'],
    ['a web page', () => ({ text: '<html>' }), 'unknown', 'unclear'],
    ['a redirect', () => ({ status: 307, headers: { location: '/mcp' } }), 'failed', 'http_307'],
  ])('that writes and meets %s is sent once', async (_what, onCall, status, error) => {
    const { api, server } = await usingPlain(UNATTENDED);
    server.onCall = onCall;
    const chat = await api.chat();
    await chat.say('refund');
    expect(await chat.executions()).toMatchObject([{ status, error }]);
    expect(server.received('tools/call')).toHaveLength(1);
  });

  test('whose stream is resumable gets its answer without being sent again', async () => {
    const { api, server } = await usingPlain();
    let result = '';
    server.onCall = (id) => {
      result = JSON.stringify({ jsonrpc: '2.0', id, result: textResult('Resumed.') });
      return events('id: 1\nretry: 1\ndata:\n\n');
    };
    server.intercept = ({ headers }) =>
      headers['last-event-id'] ? events(`data: ${result}\n\n`) : undefined;
    expect((await tryTool(api, 'refund')).result).toBe('Resumed.');
    expect(server.received('tools/call')).toHaveLength(1);
  });

  test('whose answer never comes ends in doubt at its timeout', async () => {
    const { api, server } = await usingPlain();
    await api.patch(SERVER, { timeout_seconds: 2 });
    server.onCall = () => events('id: 1\nretry: 200\ndata:\n\n');
    server.intercept = ({ headers }) => (headers['last-event-id'] ? events('id: 2\ndata:\n\n') : undefined);
    expect(await tryTool(api, 'refund')).toMatchObject({ status: 'unknown', error: 'timeout' });
    expect(server.received('tools/call')).toHaveLength(1);
  });

  test('shares one session with others, and a write that meets its end is tried again on a new one', async () => {
    const { api, server } = await usingPlain(UNATTENDED);
    await Promise.all([1, 2, 3].map(() => tryTool(api, 'refund')));
    expect(server.received('initialize')).toHaveLength(1);

    let done = 0;
    server.onCall = (id, { headers }) =>
      headers['mcp-session-id'] === 'session-1' ? { status: 404 } : answer(id, textResult(`Done ${++done}`));
    const chat = await api.chat();
    await chat.say('refund');
    await eventually(async () => expect(await chat.executions()).toMatchObject([{ status: 'succeeded' }]));
    expect(done).toBe(1);

    await api.patch('/v1/tools/refund', { effect: 'read' });
    server.sessions.clear();
    expect((await tryTool(api, 'refund')).result).toBe('Done 2');
  });

  test('shows no echoed secret, and a refused key is in Operations until it works again', async () => {
    const { api, server } = await usingPlain({ effect: 'read' });
    server.onCall = (id) => ({
      json: { jsonrpc: '2.0', id, error: { code: -32602, message: `Bad ${KEY}` } },
    });
    expect((await tryTool(api, 'refund')).result).toContain('Bad [hidden]');
    server.onCall = () => ({ status: 401, text: KEY });
    expect((await tryTool(api, 'refund')).error).toBe('bad_credentials');
    expect(await openItems(api)).toMatchObject([{ kind: 'broken_credentials', id: 'mcp-servers/shop' }]);
    server.onCall = (id) => answer(id, textResult(`Key ${KEY}`));
    expect((await tryTool(api, 'refund')).result).toBe('Key [hidden]');
    expect(await openItems(api)).toEqual([]);
    expect(product.server.log.join()).not.toContain(KEY);
  });
});

describe('OAuth', () => {
  const server = new ProtectedServer();
  beforeAll(() => server.start());
  afterAll(() => server.close());

  async function signIn(api: Api) {
    const { url } = await api.post(`${SERVER}/sign-in`);
    expect(await (await fetch(url)).text()).toContain('is connected');
  }

  test('after a sign-in, two processes renew once, an outage erases nothing, and a revoked grant is reported', async () => {
    const api = await using({ url: server.url }, { whoami: { effect: 'read' } });
    expect((await api.send('GET', `${SERVER}/tools`)).body.code).toBe('bad_credentials');
    await signIn(api);
    expect(await toolNamed(api, 'whoami')).toMatchObject({ state: 'on' });
    expect(await (await api.chat()).say('whoami')).toEqual(['You are [hidden]']);

    const second = await product.spawn(['serve']);
    const other = new Api(() => second.url, api.key);
    server.accessTokens.clear();
    const results = await Promise.all([api, other, api, other, api].map((each) => tryTool(each, 'whoami')));
    expect(results.map(({ status }) => status)).toEqual(Array(5).fill('succeeded'));
    expect(server.refreshes).toBe(1);

    server.accessTokens.clear();
    server.tokenEndpointIsDown = true;
    expect((await tryTool(api, 'whoami')).error).toBe('token_not_renewed');
    expect(await openItems(api)).toEqual([]);
    server.tokenEndpointIsDown = false;
    expect((await tryTool(api, 'whoami')).status).toBe('succeeded');

    server.accessTokens.clear();
    server.refreshTokens.clear();
    expect((await tryTool(api, 'whoami')).error).toBe('bad_credentials');
    expect(await openItems(api)).toMatchObject([{ kind: 'broken_credentials' }]);
    await signIn(api);
    expect(await openItems(api)).toEqual([]);
  });

  test('a client that was registered by hand is used, and its tokens follow no new URL', async () => {
    const oauth = { client_id: 'ours', client_secret: 'secret-of-ours' };
    server.clients.set('ours', { ...oauth, redirect_uris: [`${product.server.url}/oauth/callback`] });
    const registered = server.clients.size;
    const api = await using({ url: server.url, oauth });
    await signIn(api);
    expect(await toolNamed(api, 'whoami')).toMatchObject({ state: 'off' });
    expect(server.clients.size).toBe(registered);

    const elsewhere = new PlainServer(product.shop);
    await api.put(SERVER, { url: elsewhere.url, oauth });
    expect(elsewhere.received('tools/list').map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  test.each(['resource', 'issuer', 'token_endpoint', 'registration_endpoint', 'redirect'])(
    'the guard covers the %s in discovery',
    async (step) => {
      // The same mock under a name that is not allowed, so a request that slipped through would be seen.
      const barred = product.shop.url.replace('127.0.0.1', 'localhost');
      const at = (name: string) => (name === step ? barred : product.shop.url);
      product.shop.respond(({ path }): MockReply => {
        if (path === '/mcp')
          return {
            status: 401,
            headers: { 'www-authenticate': `Bearer resource_metadata="${at('resource')}/resource"` },
          };
        if (step === 'redirect') return { status: 307, headers: { location: '/followed' } };
        if (path === '/resource')
          return { json: { resource: `${product.shop.url}/mcp`, authorization_servers: [at('issuer')] } };
        if (step === 'resource') return { status: 404 };
        const endpoints = ['authorization_endpoint', 'token_endpoint', 'registration_endpoint'].map(
          (name) => [name, `${at(name)}/${name}`],
        );
        return {
          json: {
            issuer: at('issuer'),
            response_types_supported: ['code'],
            code_challenge_methods_supported: ['S256'],
            ...Object.fromEntries(endpoints),
          },
        };
      });
      const api = await using({ url: `${product.shop.url}/mcp` });
      expect((await api.send('PUT', SERVER, { url: barred })).body.field).toBe('url');
      expect((await api.send('POST', `${SERVER}/sign-in`)).body).toMatchObject({
        code: 'sign_in_failed',
        detail: expect.stringMatching(/allow|not followed/i),
      });
      expect(
        product.shop.requests.filter(
          ({ headers, path }) => headers.host?.startsWith('localhost') || path === '/followed',
        ),
      ).toEqual([]);
    },
  );
});
