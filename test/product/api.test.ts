import { expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const nested = (depth: number) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

test('health, readiness and the API description need no key', async () => {
  const anyone = new Api(product.root.baseUrl);
  for (const path of ['/health', '/ready', '/docs'])
    expect((await anyone.send('GET', path)).status).toBe(200);
  const { paths } = await anyone.get('/openapi.json');
  expect(JSON.stringify(paths['/v1/conversations'].post.requestBody)).toContain('"agent"');
  expect(JSON.stringify(paths['/v1/tools/{slug}'].put.requestBody)).toContain('"auto_approve_when"');
});

test.each<[string, string, string, unknown, string]>([
  ['a missing field', 'POST', '/v1/conversations', {}, 'agent'],
  ['an agent that does not exist', 'POST', '/v1/conversations', { agent: 'nobody' }, 'agent'],
  [
    'a channel that does not exist',
    'POST',
    '/v1/conversations',
    { agent: 'support', channel: 'fax' },
    'channel',
  ],
  [
    'a misspelt field',
    'POST',
    '/v1/conversations',
    { agent: 'support', customer: { emial: 'a@b.c' } },
    'customer.emial',
  ],
  ['an empty text', 'POST', '/v1/conversations', { agent: 'support', text: '' }, 'text'],
  [
    'a text past the limit',
    'POST',
    '/v1/conversations',
    { agent: 'support', text: 'x'.repeat(50_001) },
    'text',
  ],
  [
    'deep nesting',
    'POST',
    '/v1/conversations',
    `{"agent":"support","metadata":{"a":${nested(200_000)}}}`,
    'metadata',
  ],
  ['broken JSON', 'POST', '/v1/conversations', '{"agent":', 'body'],
  ['a wait that is no number', 'POST', '/v1/conversations?wait=soon', { agent: 'support' }, 'wait'],
  ['a page too large', 'GET', '/v1/conversations?limit=201', undefined, 'limit'],
  ['a made-up cursor', 'GET', '/v1/executions?cursor=%00', undefined, 'cursor'],
  ['a slug with capitals', 'PUT', '/v1/agents/Support', { name: 'A', instructions: '' }, 'slug'],
  ['a tool that does not exist', 'PATCH', '/v1/agents/support', { tools: ['nothing'] }, 'tools.0'],
  ['a time zone that does not exist', 'PATCH', '/v1/project', { timezone: 'Mars/Olympus' }, 'timezone'],
  ['a NUL in a name', 'POST', '/v1/keys', { name: 'a\u0000', role: 'admin' }, 'name'],
  [
    'a misspelt rule',
    'PATCH',
    '/v1/tools/refund',
    { policy: { require_aproval: false } },
    'policy.require_aproval',
  ],
  [
    'a limit on an argument that does not exist',
    'PATCH',
    '/v1/tools/refund',
    { policy: { rate_limits: [{ max: 1, sum: 'total' }] } },
    'policy.rate_limits.0.sum',
  ],
  [
    'a bound on text',
    'PATCH',
    '/v1/tools/refund',
    { policy: { auto_approve_when: [{ argument: 'order_id', at_most: 1 }] } },
    'policy.auto_approve_when.0.argument',
  ],
  [
    'a broken JSON Schema',
    'PATCH',
    '/v1/tools/refund',
    { parameters: null, input_schema: { type: 'object', properties: { a: { type: 'text' } } } },
    'input_schema',
  ],
])(
  '%s gets a problem document that names the field, and changes nothing',
  async (_, method, path, body, field) => {
    const api = await product.project({ tools: { refund: product.refundTool() } });
    const stored = () =>
      Promise.all(['/v1/conversations', '/v1/tools', '/v1/agents', '/v1/keys', '/v1/project'].map(api.get));
    const before = await stored();

    const answer = await api.send(method, path, body);
    expect(answer).toMatchObject({ status: 400, body: { status: 400, code: 'invalid_request', field } });
    expect(answer.headers.get('content-type')).toContain('application/problem+json');
    expect(await stored()).toEqual(before);
  },
);

test('other refusals are problem documents too', async () => {
  const api = await product.project();
  const answers = [
    await api.send('POST', '/v1/conversations', { agent: 'support', text: 'x'.repeat(1024 * 1024) }),
    await api.send('POST', '/v1/conversations', 'agent=support', {
      'content-type': 'application/x-www-form-urlencoded',
    }),
    await api.send('GET', '/v1/nothing'),
    await api.send('GET', '/v1/conversations/not-an-id'),
    await api.send('GET', '/v1/conversations/%zz'),
    await new Api(api.baseUrl, 'cs_wrong').send('GET', '/v1/conversations'),
    await product.root.send('GET', '/v1/conversations'),
    await api.send('POST', '/v1/projects', { slug: 'mine', name: 'Mine' }),
    await product.root.send('POST', '/v1/projects', { slug: api.slug, name: 'Again' }),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    '413 body_too_large',
    '415 unsupported_media_type',
    '404 not_found',
    '404 not_found',
    '400 invalid_request',
    '401 unauthorized',
    '403 forbidden',
    '403 forbidden',
    '409 slug_taken',
  ]);
});

test("another project's conversation is answered as if it did not exist", async () => {
  const { path } = await (await product.project()).chat();
  const other = await product.project();
  for (const suffix of ['', '/messages', '/events', '/state'])
    expect((await other.send('GET', path + suffix)).status).toBe(404);
  expect((await other.send('POST', `${path}/messages`, { text: 'hi' })).status).toBe(404);
  expect(await other.list('/v1/conversations')).toEqual([]);
});

test("a manager changes a tool's policy and nothing else of it, and a service key not even that", async () => {
  const api = await product.project({ tools: { refund: product.refundTool() } });
  const [manager, service] = [await api.withRole('manager'), await api.withRole('service')];
  const policy = { required_approvers: 2 };
  expect(await manager.patch('/v1/tools/refund', { policy })).toMatchObject({ policy });
  expect(
    (await manager.send('PATCH', '/v1/tools/refund', { policy, http: { url: product.shop.url } })).status,
  ).toBe(403);
  expect((await service.send('PATCH', '/v1/tools/refund', { policy })).status).toBe(403);
});

test('configuration is replaced, merged, read back without secrets and deleted', async () => {
  const api = await product.project();
  await api.put(
    '/v1/tools/refund',
    product.refundTool({ channels: ['api'] }, { auth: { type: 'bearer', token: 'top-secret' } }),
  );
  const merged = await api.patch('/v1/tools/refund', { description: 'New', policy: { channels: null } });
  expect(merged).toMatchObject({ slug: 'refund', description: 'New', title: 'Refund order' });
  expect(merged.policy.channels).toBeUndefined();
  expect(JSON.stringify([merged, await api.list('/v1/tools')])).not.toContain('top-secret');
  expect(await api.put('/v1/tools/refund', await api.get('/v1/tools/refund'))).toEqual(merged);

  await api.delete('/v1/tools/refund');
  for (const method of ['GET', 'DELETE'])
    expect((await api.send(method, '/v1/tools/refund')).status).toBe(404);
});

test('lists come in pages, newest first', async () => {
  const api = await product.project();
  const ids = [(await api.chat()).id, (await api.chat()).id, (await api.chat()).id];
  const first = await api.get('/v1/conversations?limit=2');
  expect(first.data).toMatchObject([{ id: ids[2] }, { id: ids[1] }]);
  expect(await api.get(`/v1/conversations?limit=2&cursor=${first.next_cursor}`)).toMatchObject({
    data: [{ id: ids[0] }],
    next_cursor: null,
  });
});

test('any POST takes an Idempotency-Key, and a refused one leaves it free', async () => {
  const api = await product.project();
  const create = (role: string) =>
    api.send('POST', '/v1/keys', { name: 'Till', role }, { 'idempotency-key': 'k1' });
  expect((await create('owner')).status).toBe(400);
  const [first, repeat] = [await create('service'), await create('service')];
  expect(repeat).toMatchObject({ status: 201, body: first.body });
  expect(await api.list('/v1/keys')).toHaveLength(2);
});
