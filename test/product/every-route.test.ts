import { beforeAll, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Api, type Json } from '../support/api.js';
import { useProduct, verified } from '../support/product.js';
import { call, say } from '../support/scripted-model.js';

const product = useProduct();
const ROLES = ['admin', 'manager', 'support', 'service'];
const NO_SUCH_ID = '01900000-0000-7000-8000-000000000000';

/** Public routes prove their caller in another way, or show nothing of any project. A new one must be added here. */
const PUBLIC = [
  'DELETE /v1/session',
  'GET /countersign.schema.json',
  'GET /health',
  'GET /oauth/callback',
  'GET /ready',
  'GET /v1/inbound/{project}/{channel}',
  'POST /v1/inbound/{project}/{channel}',
  'POST /v1/payments/stripe/{project}/{connection}',
  'POST /v1/session',
];

/** What a `service` key, which sits in other systems' configuration, can reach. */
const SERVICE_MAY_USE =
  /^\/v1\/(conversations|customers|orders|catalog-orders|me$)|^\/v1\/approvals\/\{id\}\/withdraw$/;

interface Route {
  method: string;
  path: string;
  access: 'public' | 'root' | string[];
  operation: Json;
}
let routes: Route[];
let components: Json;

beforeAll(async () => {
  const document = await product.root.get('/openapi.json');
  components = document.components;
  routes = Object.entries<Json>(document.paths).flatMap(([path, item]) =>
    Object.entries<Json>(item).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      access: operation['x-access'],
      operation,
    })),
  );
});

const label = ({ method, path }: Route) => `${method} ${path}`;
const fill = (path: string, value: string) => path.replace(/\{\w+\}/g, value);

/** A stream stays open, so only its status is waited for. */
async function statusOf(api: Api, route: Route, value: string) {
  const hasBody = !['GET', 'DELETE'].includes(route.method);
  const response = await fetch(api.baseUrl() + fill(route.path, value), {
    method: route.method,
    headers: {
      ...(api.key && { authorization: `Bearer ${api.key}` }),
      ...(hasBody && { 'content-type': 'application/json' }),
    },
    body: hasBody ? JSON.stringify(smallestBody(route)) : undefined,
  });
  await response.body?.cancel();
  return response.status;
}

const bodySchema = ({ operation }: Route) => operation.requestBody?.content?.['application/json']?.schema;
const resolve = (schema: Json = {}): Json =>
  schema.$ref ? components.schemas[schema.$ref.split('/').at(-1)] : schema;

/** The required fields with plausible values, so that a request gets past validation to the look-up. */
function smallest(given: Json): Json {
  const schema = resolve(given);
  const choice = schema.anyOf ?? schema.oneOf;
  if (choice) return smallest(choice[0]);
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'object')
    return Object.fromEntries(
      (schema.required ?? []).map((name: string) => [name, smallest(schema.properties[name])]),
    );
  if (schema.type === 'array') return [smallest(schema.items)];
  return (
    { string: schema.format === 'uuid' ? NO_SUCH_ID : 'text', boolean: true }[schema.type as string] ?? 1
  );
}
const smallestBody = (route: Route) => (bodySchema(route) ? smallest(bodySchema(route)) : {});

/** A project with one of everything that a conversation makes. Returns every id and slug that names something in it. */
async function livedIn() {
  const api = await product.project({ tools: { refund: product.refundTool() } });
  product.model.respond(({ last }) =>
    last.kind === 'customer' ? call('refund', { order_id: 'A1' }) : say('Asked.'),
  );
  const chat = await api.chat(verified('kim@example.com'));
  await chat.say('refund');
  const [approval] = await chat.approvals();
  const [key] = await api.list('/v1/keys');
  const [, reply] = await chat.messages();
  return {
    api,
    chat,
    names: [chat.id, approval.id, approval.execution_id, approval.customer.id, key.id, reply.id, 'refund'],
  };
}

test('every route says who may call it, and only the known ones are public', () => {
  expect(routes.length).toBeGreaterThan(80);
  expect(routes.filter(({ access }) => !access).map(label)).toEqual([]);
  expect(
    routes
      .filter(({ access }) => access === 'public')
      .map(label)
      .sort(),
  ).toEqual(PUBLIC);
  expect(
    routes.filter(({ access, path }) => access.includes('service') && !SERVICE_MAY_USE.test(path)).map(label),
  ).toEqual([]);
});

test('every other route refuses no key with 401, and each role that it does not name with 403', async () => {
  const admin = await product.project();
  const callers: [string, Api][] = [
    ['nobody', new Api(admin.baseUrl)],
    ['root', product.root],
  ];
  for (const role of ROLES) callers.push([role, await admin.withRole(role)]);

  const wrong = [];
  for (const route of routes.filter(({ access }) => access !== 'public')) {
    for (const [who, api] of callers) {
      const status = await statusOf(api, route, NO_SUCH_ID);
      const refusal = who === 'nobody' ? 401 : [route.access].flat().includes(who) ? undefined : 403;
      if (refusal ? status !== refusal : status === 401 || status >= 500)
        wrong.push(`${label(route)} as ${who}: ${status}`);
    }
  }
  expect(wrong).toEqual([]);
}, 120_000);

test("to another project's admin, each record answers as one that does not exist, and no list shows it", async () => {
  const { api, chat, names } = await livedIn();
  const before = await Promise.all([chat.get(), chat.messages(), chat.approvals(), api.list('/v1/tools')]);
  const outsider = await product.project();
  const projectRoutes = routes.filter(({ access }) => Array.isArray(access));

  const wrong = [];
  for (const route of projectRoutes.filter(({ method, path }) => method === 'GET' && !path.includes('{'))) {
    const { text } = await outsider.send('GET', route.path);
    if (names.slice(0, -1).some((id) => text.includes(id))) wrong.push(`${label(route)} shows it`);
  }
  for (const route of projectRoutes.filter(({ path }) => path.includes('{'))) {
    for (const name of route.path.includes('{id}') ? names.slice(0, -1) : names.slice(-1)) {
      const missing = await statusOf(outsider, route, name === 'refund' ? 'nothing' : NO_SUCH_ID);
      const foreign = await statusOf(outsider, route, name);
      if (foreign !== missing || (foreign < 400 && route.method !== 'PUT' && name !== 'refund'))
        wrong.push(`${label(route)}: ${foreign}, not ${missing}`);
    }
  }
  expect(wrong).toEqual([]);
  expect(await Promise.all([chat.get(), chat.messages(), chat.approvals(), api.list('/v1/tools')])).toEqual(
    before,
  );
}, 120_000);

const awkward = fc.oneof(
  fc.constantFrom(
    '',
    ' ',
    'a\u0000b',
    '\ud83d',
    '__proto__',
    'constructor',
    '{{',
    '%',
    '..',
    '\\',
    'support',
    'refund',
    'x'.repeat(5000),
    '0000-01-01T00:00:00Z',
    NO_SUCH_ID,
    null,
    -1,
    0,
    0.5,
    2 ** 31,
    2 ** 53 - 1,
    1e308,
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Mostly the right shape, with awkward values in it. A URL is never made up, so nothing can be sent to one. */
function nearlyValid(given: Json, depth = 0): fc.Arbitrary<unknown> {
  const schema = resolve(given);
  const choice = schema.anyOf ?? schema.oneOf;
  if (depth > 4) return awkward;
  if (choice) return fc.oneof(...choice.map((each: Json) => nearlyValid(each, depth + 1)));
  if (schema.type === 'array') return fc.array(nearlyValid(schema.items, depth + 1), { maxLength: 2 });
  if (schema.type === 'object' && schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, field]) => [
      name,
      nearlyValid(field, depth + 1),
    ]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  return fc.oneof({ arbitrary: fc.constant(smallest(schema)), weight: 3 }, { arbitrary: awkward, weight: 1 });
}

test('no generated body, query or path gets a 500', async () => {
  const { api, names } = await livedIn();
  const wrong = [];
  // Deleting comes last, and never takes the key, so that the other routes still have their records.
  const ordered = routes
    .filter(({ path }) => !/\/events$|^\/v1\/keys\/\{/.test(path))
    .sort((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
  for (const [seed, route] of ordered.entries()) {
    const query = (route.operation.parameters ?? []).filter(
      (each: Json) => each.in === 'query' && each.name !== 'wait',
    );
    const requests = fc.record({
      name: fc.oneof(
        { arbitrary: fc.constantFrom(...names, 'support'), weight: 5 },
        { arbitrary: awkward, weight: 1 },
      ),
      query: fc.record(Object.fromEntries(query.map((each: Json) => [each.name, nearlyValid(each.schema)])), {
        requiredKeys: [],
      }),
      body: fc.oneof(
        { arbitrary: nearlyValid(bodySchema(route)), weight: 5 },
        { arbitrary: awkward, weight: 1 },
      ),
    });
    for (const request of await fc.sample(requests, { seed, numRuns: Number(process.env.FUZZ_RUNS ?? 20) })) {
      const text = (value: unknown) =>
        (typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed();
      const search = new URLSearchParams(
        Object.entries(request.query).map(([name, value]) => [name, text(value)]),
      );
      const path = `${fill(route.path, encodeURIComponent(text(request.name)))}?${search}`;
      const body = ['GET', 'DELETE'].includes(route.method) ? undefined : JSON.stringify(request.body);
      const { status } = await (route.access === 'root' ? product.root : api).send(route.method, path, body);
      if (status >= 500) wrong.push(`${route.method} ${path.slice(0, 200)} ${body?.slice(0, 300)}`);
    }
  }
  expect(wrong).toEqual([]);
}, 240_000);
