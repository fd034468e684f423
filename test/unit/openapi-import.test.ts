import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { importTools, listOperations } from '../../src/openapi-import/import-tools.js';
import type { Json } from '../support/api.js';

const shop = { name: 'shop.yaml', bytes: readFileSync('test/fixtures/shop.openapi.yaml') };
const file = (document: object) => ({ bytes: Buffer.from(JSON.stringify(document)) });
const V3 = { openapi: '3.1.0', info: { title: 'Shop' }, servers: [{ url: 'https://shop.example' }] };
const V2 = { swagger: '2.0', info: { title: 'Shop' }, host: 'shop.example', basePath: '/v2' };
const toolOf = (root: object, post: object): Json =>
  importTools(file({ ...root, paths: { '/a': { post } } }), { operations: ['post_a'] }).tools.post_a;
const jsonBody = (schema: object) => ({ requestBody: { content: { 'application/json': { schema } } } });

test('lists operations, with the reason for each that cannot become a tool', () => {
  expect(listOperations(shop).map(({ name, effect, unsupported }) => [name, effect, unsupported])).toEqual([
    ['get_order', 'read', undefined],
    ['refund_order', 'write', undefined],
    ['post_photos', 'write', expect.stringContaining('multipart/form-data')],
    ['post_returns', 'write', expect.stringContaining('is not fetched')],
  ]);
});

test('writes a schema out: parts merged, a cycle cut, read-only fields dropped and a clashing name numbered', () => {
  const { input_schema, http, policy }: Json = importTools(shop, { operations: ['refundOrder'] }).tools
    .refund_order;
  expect(input_schema.required).toEqual(['id', 'amount']);
  expect(input_schema.properties).toEqual({
    id: { type: 'string' },
    amount: { type: 'number', exclusiveMinimum: 0 },
    id_2: { type: 'string', description: 'Your own reference' },
    note: { type: ['string', 'null'] },
    replaces: {},
  });
  expect(http.url).toBe('https://eu.shop.example/v1/orders/{{ id }}/refunds');
  expect(policy).toEqual({ require_approval: true });
});

test('reads the body, form and server of version 2', () => {
  const form = toolOf(V2, {
    parameters: [
      { name: 'tags', in: 'formData', type: 'array', collectionFormat: 'multi', items: { type: 'string' } },
    ],
  });
  expect(form.http).toMatchObject({
    url: 'https://shop.example/v2/a',
    content_type: 'form',
    body: { tags: '{{ tags }}' },
  });
  const list = toolOf(
    { ...V2, definitions: { Ids: { type: 'array' } } },
    { parameters: [{ name: 'ids', in: 'body', schema: { $ref: '#/definitions/Ids' } }] },
  );
  expect([list.http.body, list.input_schema.properties]).toEqual([
    '{{ body }}',
    { body: { type: 'array', items: {} } },
  ]);
});

test.each([
  [{ type: 'http', scheme: 'Bearer' }, { auth: { type: 'bearer', token: '${SHOP_TOKEN}' } }],
  [{ type: 'oauth2' }, { auth: { type: 'bearer', token: '${SHOP_TOKEN}' } }],
  [
    { type: 'http', scheme: 'basic' },
    { auth: { username: '${SHOP_USERNAME}', password: '${SHOP_PASSWORD}' } },
  ],
  [{ type: 'apiKey', in: 'query', name: 'k' }, { auth: { type: 'query', values: { k: '${SHOP_K}' } } }],
  [{ type: 'apiKey', in: 'cookie', name: 'sid' }, { headers: { Cookie: 'sid=${SHOP_SID}' } }],
])('maps the scheme %j', (scheme, http) => {
  const root = { ...V3, components: { securitySchemes: { scheme } } };
  expect(toolOf(root, { security: [{ scheme: [] }] }).http).toMatchObject(http);
  expect(JSON.stringify(toolOf(root, { security: [] }))).not.toContain('${');
});

test('keeps keys that go in the query out of the arguments, also beside a bearer token', () => {
  const securitySchemes = {
    app: { type: 'apiKey', in: 'query', name: 'app' },
    code: { type: 'apiKey', in: 'query', name: 'code' },
    user: { type: 'http', scheme: 'bearer' },
  };
  const { http, input_schema } = toolOf(
    { ...V3, components: { securitySchemes } },
    {
      security: [{ user: [], app: [], code: [] }],
      parameters: [{ name: 'code', in: 'query', schema: { type: 'string' } }],
    },
  );
  expect([http.auth, http.headers, input_schema.properties]).toEqual([
    { type: 'query', values: { app: '${SHOP_APP}', code: '${SHOP_CODE}' } },
    { Authorization: 'Bearer ${SHOP_TOKEN}' },
    {},
  ]);
});

test('cuts off a schema whose references multiply', () => {
  const level = (n: number) => ({
    properties: Object.fromEntries([...'abcdefghij'].map((name) => [name, { $ref: `#/levels/${n + 1}` }])),
  });
  const levels = [...Array.from({ length: 30 }, (_, n) => level(n)), {}];
  const { input_schema } = toolOf({ ...V3, levels }, jsonBody({ $ref: '#/levels/0' }));
  expect(input_schema.properties.a.properties.b).toEqual({ type: 'object' });
});

describe('refusals', () => {
  test.each([
    ['another kind of file', () => listOperations(file({ kind: 'discovery' })), /not an OpenAPI 2 or 3/],
    ['broken JSON', () => listOperations({ bytes: Buffer.from('{\n"a": 1\n"b": 2}') }), /body:\d/],
    ['an unknown operation', () => importTools(shop, { operations: ['nope'] }), /no operation "nope"/],
    ['a relative server', () => toolOf({ ...V3, servers: [{ url: '/v1' }] }, {}), /Give a base URL/],
    [
      'a reference to itself',
      () => toolOf({ ...V3, a: { $ref: '#/a' } }, jsonBody({ $ref: '#/a' })),
      /leads nowhere/,
    ],
    [
      'a required cookie',
      () => toolOf(V3, { parameters: [{ name: 'sid', in: 'cookie', required: true }] }),
      /cookie field "sid"/,
    ],
  ])('explains %s', (_name, attempt, message) => {
    expect(attempt).toThrow(message);
  });
});
