import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { httpTool, previewRequest } from '../../src/tools/http/http-tool.js';
import { httpToolSchema } from '../../src/tools/http/http-tool.schema.js';
import { MockEndpoint } from '../support/mock-endpoint.js';
import { outboundClient } from '../support/outbound-client.js';

const outbound = outboundClient();
const ann = { id: 'c1', email: 'ann@example.com', name: 'Ann', verified: ['email'] };
let shop;

const define = ({ path = '/', ...http }, more = {}) =>
  httpToolSchema.parse({
    type: 'http',
    description: 'd',
    http: { method: 'POST', url: shop.url + path, ...http },
    ...more,
  });
const toolOf = (http, more) => httpTool('refund', define(http, more), outbound);
const callOf = (args = {}, customer = ann) => ({
  executionId: 'e1',
  arguments: args,
  context: {
    project: { id: 'p1', slug: 'acme', name: 'Acme' },
    conversation: { id: 'v1', channel: 'api', metadata: { plan: 'pro' } },
    customer,
  },
});
const run = (http, args, customer) => toolOf(http).run(callOf(args, customer));

async function sent(http, args, customer) {
  expect(await run(http, args, customer)).toMatchObject({ kind: 'succeeded' });
  return shop.requests.at(-1);
}

beforeAll(async () => {
  shop = await MockEndpoint.start();
});
afterEach(() => shop.reset());
afterAll(() => Promise.all([shop.close(), outbound.onApplicationShutdown()]));

describe('the request', () => {
  test('any text arrives unchanged in the path, the query, a JSON template and a form', async () => {
    const unit = fc.oneof(
      fc.constantFrom(...'"\\\n\r\0/#?&=%+{} '),
      fc.string({ unit: 'grapheme', maxLength: 2 }),
    );
    const property = fc.asyncProperty(
      fc.string({ unit }).map((text) => `A${text}`),
      async (v) => {
        const json = await sent(
          {
            path: '/o/{{ v }}/x?a={{ v }}',
            query: { b: '{{ v }}' },
            headers: { 'x-v': '{{ v }}' },
            body: '{"in": "\\"{{ v }}", "bare": {{ v }}}',
          },
          { v },
        );
        expect(json.path.split('/').map(decodeURIComponent)).toEqual(['', 'o', v, 'x']);
        expect(json.query).toEqual({ a: v, b: v });
        expect(json.json).toEqual({ in: `"${v}`, bare: v });
        const form = await sent({ content_type: 'form', body: 'a={{ v }}&b=1' }, { v });
        expect([...new URLSearchParams(form.body)]).toEqual([
          ['a', v],
          ['b', '1'],
        ]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 50, examples: [['A/1#2'], ['a "b" \\ \n {{ c }}']] });
  });

  test.each(['..', '.', '', ' ', '../admin', undefined])(
    '%j as a path segment is refused unsent',
    async (id) => {
      const tool = toolOf({ path: '/orders/{{ id }}/refund' });
      expect(tool.destination(callOf({ id }))).toHaveProperty('error');
      expect(await tool.run(callOf({ id }))).toMatchObject({
        kind: 'failed',
        text: expect.stringContaining('URL path'),
      });
      expect(shop.requests).toEqual([]);
    },
  );

  test('a lone variable keeps its type, and a missing one leaves its pair out', async () => {
    const request = await sent(
      {
        query: { tag: '{{ tags }}', size: '{{ size }}', v: 2 },
        body: {
          n: '{{ n }}',
          label: '#{{ n }}',
          deep: [{ tags: '{{ tags }}' }],
          none: '{{ size }}',
          fixed: false,
        },
      },
      { n: 1.5, tags: ['a'] },
    );
    expect(request.json).toEqual({ n: 1.5, label: '#1.5', deep: [{ tags: ['a'] }], fixed: false });
    expect(request.query).toEqual({ tag: 'a', v: '2' });
  });

  test('the json and url_encode filters do not encode twice', async () => {
    const body = '[{{ v | json }}{% for n in list %}, "{{ n }}"{% endfor %}]';
    const request = await sent(
      { path: '/?a={{ v | url_encode }}', query: { b: '{{ v | url_encode }}' }, body },
      { v: 'a "b"', list: [1, '"'] },
    );
    expect([request.query, request.json]).toEqual([{ a: 'a "b"', b: 'a "b"' }, ['a "b"', '1', '"']]);
  });

  test('a header value cannot start another header', async () => {
    const { headers } = await sent({ headers: { 'X-Name': '{{ v }}' } }, { v: 'é\r\nx-admin: 1' });
    expect(headers['x-name']).toBe('%C3%A9%0D%0Ax-admin: 1');
  });

  test('unused arguments go in the query or the body, and override nothing', async () => {
    const http = { path: '/{{ id }}?shop=1', query: { email: '{{ context.ticket.customer_email }}' } };
    const args = { id: 7, note: 'n', shop: 2, email: 'bob', 'Email[]': 'bob' };
    const query = { shop: '1', email: ann.email };
    expect((await sent({ ...http, method: 'GET' }, args)).query).toEqual({ ...query, note: 'n' });
    expect((await sent(http, args)).json).toEqual({ note: 'n' });
    expect((await sent({ ...http, body: { note: 'fixed' } }, args)).json).toEqual({ note: 'fixed' });
  });

  test('an argument named context does not replace the context', async () => {
    const body = {
      who: '{{ context.ticket.customer_email }} {{ context.project.slug }} {{ context.metadata.plan }}',
    };
    const request = await sent({ body }, { context: { ticket: { customer_email: 'bob' } } });
    expect(request.json).toEqual({ who: 'ann@example.com acme pro' });
  });

  test('a missing identifier stops the request, unless the template allows for it', async () => {
    expect(await run({ query: { phone: '{{ context.customer.phone }}' } })).toMatchObject({
      kind: 'failed',
      text: expect.stringContaining('context.customer.phone'),
    });
    expect(shop.requests).toEqual([]);
    expect(
      (await sent({ query: { phone: '{{ context.customer.phone | default: "none" }}' } })).query,
    ).toEqual({ phone: 'none' });
  });

  test('a template that loops past its limits fails unsent', async () => {
    expect(await run({ body: '{% for i in (1..n) %}1{% endfor %}' }, { n: 1e9 })).toMatchObject({
      kind: 'failed',
    });
    expect(shop.requests).toEqual([]);
  });

  test('only writes carry the idempotency key', async () => {
    expect((await sent({})).headers['idempotency-key']).toBe('e1');
    expect((await sent({ method: 'GET' })).headers).not.toHaveProperty('idempotency-key');
  });

  test.each([
    [{ type: 'bearer', token: 'abcd' }, { authorization: 'Bearer abcd' }],
    [{ type: 'basic', username: 'ann', password: 'pw' }, { authorization: 'Basic YW5uOnB3' }],
    [{ type: 'api_key', header: 'X-Shop', value: 'abcd' }, { 'x-shop': 'abcd' }],
  ])('authenticates with %j', async (auth, headers) => {
    expect((await sent({ auth })).headers).toMatchObject(headers);
  });
});

describe('the result', () => {
  test('is the body unchanged, or says that there is none', async () => {
    shop.respond(() => ({ text: '{ "a": 1 }\n' }));
    expect(await run({})).toEqual({
      kind: 'succeeded',
      text: '{ "a": 1 }\n',
      response: { status: 200, body: { a: 1 } },
    });
    shop.respond(() => ({ status: 204 }));
    expect((await run({})).text).toMatch(/succeeded.*empty/);
  });

  test('a 404 and a 503 read differently', async () => {
    shop.respond(() => ({ status: 404, json: { error: 'no such order' } }));
    expect(await run({})).toMatchObject({
      kind: 'failed',
      code: 'http_404',
      text: expect.stringMatching(/refused.*404.*no such order/),
    });
    shop.respond(() => ({ status: 503 }));
    expect(await run({})).toMatchObject({
      kind: 'in_doubt',
      code: 'http_503',
      text: expect.stringMatching(/503.*may or may not/),
    });
  });

  test('3 MB are cut and marked, yet a template sees them whole', async () => {
    shop.respond(() => ({ json: { filler: 'x'.repeat(3e6), last: 'end' } }));
    const { text, response } = await run({});
    expect([text.length, response.body.length]).toEqual([8000, 100_000]);
    expect(text).toMatch(/\[Cut: .*\]$/);
    expect((await run({ response_template: '{{ last }}' })).text).toBe('end');
  });

  test('a template sees arguments, fields and the response, with long ids intact', async () => {
    shop.respond(() => ({ text: '{"id": 9007199254740993, "items": [{"n": 1}]}' }));
    const { text } = await run(
      { response_template: '{{ order }} {{ id }} {{ response.items }}' },
      { order: 'A1', id: 0 },
    );
    expect(text).toBe('A1 9007199254740993 [{"n":1}]');
  });

  test('a failing template leaves the write successful and the body unseen', async () => {
    shop.respond(() => ({ json: { count: 1e9, margin: 'internal' } }));
    const outcome = await run({ response_template: '{% for i in (1..count) %}x{% endfor %}' });
    expect(outcome).toMatchObject({ kind: 'succeeded', text: expect.stringMatching(/succeeded.*template/) });
    expect(outcome.text).not.toContain('internal');
  });

  test('a secret of the greatest length is hidden', async () => {
    shop.respond(({ headers }) => ({ text: headers.authorization }));
    const { text } = await run({ auth: { type: 'bearer', token: '-._/'.repeat(2000) } });
    expect(text).toMatch(/^Bearer (\[hidden\])+$/);
  });

  test.each([
    { type: 'bearer', token: 'zq1/zq2+zq3' },
    { type: 'basic', username: 'ann', password: 'zq1 "é\\zq2' },
    { type: 'basic', username: 'zq1_zq2' },
  ])('echoed secrets are hidden in every spelling, with %j', async (auth) => {
    const encoded = Buffer.from(`${auth.username}:${auth.password ?? ''}`).toString('base64');
    shop.respond(({ headers, query, body }) => {
      const values = [
        ...Object.values(headers),
        ...Object.values(query),
        body,
        auth.password ?? auth.token ?? auth.username,
      ];
      const json = JSON.stringify(values);
      const spellings = [
        values,
        json,
        JSON.stringify(json),
        json.replaceAll('/', '\\/').replaceAll('é', '\\u00e9'),
        values.map(encodeURIComponent),
        new URLSearchParams(values.entries()),
      ];
      return { status: 401, text: spellings.join('\n') };
    });
    const outcome = await run({
      auth,
      path: '/?token=zq4%2Fzq5',
      query: { api_key: 'zq6&zq7%' },
      headers: {
        'X-Shop': 'zq8-zq9-zq0',
        'X-Mixed': 'zq1zq2zq3:{{ context.customer.id }}',
        'Api-Version': '2026-01-01',
      },
      body: { client_secret: 'zq"zq' },
    });
    expect(JSON.stringify(outcome)).not.toContain('zq');
    expect(outcome.text).not.toContain(encoded);
    expect(outcome.text).toMatch(/401.*2026-01-01/s);
  });
});

describe('what the gate sees', () => {
  const http = {
    path: '/o/{{ id }}?token=old1',
    query: { api_key: 'old2', shop: 'eu' },
    headers: { 'X-Key': 'old3', 'X-Who': 'old4:{{ context.ticket.customer_email }}' },
    auth: { type: 'bearer', token: 'old5' },
    body: { kind: 'refund', password: 'old6' },
  };
  const destination = (changed, customer) => toolOf(changed).destination(callOf({ id: 1 }, customer));

  test('rotated secrets leave the destination as it was', () => {
    expect(destination(JSON.parse(JSON.stringify(http).replaceAll('old', 'new')))).toEqual(destination(http));
  });

  test('another method, URL, query, body or customer changes it', () => {
    const changes = [
      {},
      { method: 'PUT' },
      { path: '/x' },
      { query: { ...http.query, shop: 'us' } },
      { body: { ...http.body, kind: 'credit' } },
    ];
    const all = [
      ...changes.map((change) => destination({ ...http, ...change })),
      destination(http, { ...ann, email: 'bob@example.com' }),
    ];
    expect(new Set(all.map((one) => JSON.stringify(one))).size).toBe(all.length);
  });

  test('a preview shows the request without secrets', () => {
    const preview = previewRequest(define(http), callOf({ id: 1 }));
    expect(JSON.stringify(preview)).not.toContain('old');
    expect(preview).toMatchObject({
      url: expect.stringMatching(/\/o\/1\?.*shop=eu/),
      headers: { authorization: '[hidden]', 'x-who': '[hidden]ann@example.com', 'idempotency-key': 'e1' },
    });
  });

  test('the tool describes its schema, identity and resend window', () => {
    const parameters = [
      { name: 'id', required: true, sensitive: true },
      { name: 'tags', type: 'array' },
    ];
    expect(toolOf({ ...http, idempotent: true }, { parameters })).toMatchObject({
      effect: 'write',
      identity: ['email'],
      sensitiveArguments: ['id'],
      resendWindowSeconds: 86_400,
      inputSchema: {
        properties: { id: { type: 'string' }, tags: { type: 'array', items: {} } },
        required: ['id'],
        additionalProperties: false,
      },
    });
    expect(toolOf({ method: 'GET' })).toMatchObject({
      effect: 'read',
      identity: [],
      resendWindowSeconds: undefined,
    });
  });
});
