import { hash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { CUSTOMER, STRANGER, when, type Fixture, type World } from '../connectors/fixture.js';
import { loadFixtures, VendorMock } from '../connectors/vendor-mock.js';
import { eventually } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { call, recite } from '../support/scripted-model.js';

const product = useProduct();
const fixtures = await loadFixtures();
const chargebee = fixtures.find(({ slug }) => slug === 'chargebee')!;

/** A project whose agent calls one operation of the vendor whenever the customer writes. */
async function connected(
  fixture: Fixture,
  operation: string,
  { world, policy }: { world?: Partial<World>; policy?: object } = {},
) {
  const vendor = new VendorMock(fixture, world);
  product.shop.respond(vendor.answer);
  product.model.respond(({ last }) =>
    last.kind === 'customer' ? call('act', fixture.cases[operation].input) : recite(last),
  );
  const api = await product.project();
  await api.put('/v1/connections/vendor', {
    integration: fixture.slug,
    credentials: fixture.credentials,
    base_url: product.shop.url,
  });
  await api.put('/v1/tools/act', { type: 'integration', connection: 'vendor', operation, policy });
  await api.patch('/v1/agents/support', { tools: ['act'] });
  return { api, vendor, chat: await api.chat({ customer: { ...CUSTOMER, verified: true } }) };
}

test.each(fixtures)('a conversation uses $slug, with approval for its write', async (fixture) => {
  const listed = (await (await product.project()).get('/v1/integrations')).data.find(
    ({ slug }: Fixture) => slug === fixture.slug,
  );
  const operation =
    listed.operations.find(({ effect }: { effect: string }) => effect === 'write') ?? listed.operations[0];
  const { api, chat, vendor } = await connected(fixture, operation.name);
  expect(await api.post('/v1/connections/vendor/check')).toEqual({ ok: true });

  await chat.say('please');
  expect(vendor.writes).toEqual([]);
  if (operation.effect === 'write') {
    await chat.decide('approve');
    await chat.replies(2);
  }
  const [execution] = await chat.executions();
  expect(await api.get(`/v1/executions/${execution.id}`)).toMatchObject({
    status: 'succeeded',
    response: fixture.cases[operation.name].result,
  });
  expect(vendor.strays).toEqual([]);
});

test("someone else's record is refused before anyone is asked to approve, whatever the policy", async () => {
  const { api, chat, vendor } = await connected(chargebee, 'refund_invoice', {
    world: { owner: STRANGER },
    policy: { require_verified_customer: false },
  });
  const claimant = await api.chat({ customer: { email: STRANGER.email } });
  await chat.say('refund it');
  await claimant.say('refund it');
  expect([...(await chat.executions()), ...(await claimant.executions())].map(({ error }) => error)).toEqual([
    'not_found',
    'customer_not_verified',
  ]);
  expect(vendor.writes).toEqual([]);
});

test('a refund whose answer is lost is resent from its stored plan, under the same key', async () => {
  const { chat, vendor } = await connected(chargebee, 'refund_invoice', {
    policy: { auto_approve_when: [{ argument: 'amount', at_most: 20 }] },
  });
  vendor.override = (request) => {
    if (!vendor.isWrite(request)) return vendor.writes.length > 0 ? { status: 404 } : undefined;
    return vendor.writes.length === 0 ? 'drop' : undefined;
  };
  expect(await chat.say('refund it')).toEqual([expect.stringContaining('"refunded":"10.10 USD"')]);
  expect(vendor.writes).toEqual([vendor.writes[0], vendor.writes[0]]);
});

test('an approved refund waits out a vendor that is throttling its last check', async () => {
  const { chat, vendor } = await connected(chargebee, 'refund_invoice');
  await chat.say('refund it');
  vendor.override = () => ((vendor.override = undefined), { status: 429, headers: { 'retry-after': '1' } });
  await chat.decide('approve');
  expect((await chat.replies(2))[1]).toContain('has succeeded');
});

test('an approval goes stale when the connection is pointed at another account', async () => {
  const { api, chat, vendor } = await connected(chargebee, 'refund_invoice');
  await chat.say('refund it');
  await api.patch('/v1/connections/vendor', { credentials: { ...chargebee.credentials, site: 'other' } });
  await chat.decide('approve');
  expect((await chat.replies(2))[1]).toContain('went stale');
  expect(vendor.writes).toEqual([]);
});

test('a dead credential is in Operations until the connection works again', async () => {
  const { api, chat, vendor } = await connected(chargebee, 'list_invoices');
  const broken = async () =>
    (await api.list('/v1/operations')).filter(({ kind }) => kind === 'broken_credentials');
  vendor.override = () => chargebee.unauthorized;
  await chat.say('my invoices?');
  await eventually(async () => expect(await broken()).toMatchObject([{ id: 'connections/vendor' }]));
  vendor.override = undefined;
  await api.post('/v1/connections/vendor/check');
  expect(await broken()).toEqual([]);
});

test('secrets are never read back, and never follow a connection to another address', async () => {
  const { api } = await connected(chargebee, 'list_invoices');
  const shown = await api.get('/v1/connections/vendor');
  expect(shown.credentials).toEqual({ site: 'acme-test', api_key: '[hidden]' });
  await api.put('/v1/connections/vendor', shown);
  expect(await api.post('/v1/connections/vendor/check')).toEqual({ ok: true });

  const elsewhere = { base_url: 'http://127.0.0.1:1' };
  for (const [method, body] of [
    ['PUT', { ...shown, ...elsewhere }],
    ['PATCH', elsewhere],
  ] as const) {
    expect(await api.send(method, '/v1/connections/vendor', body)).toMatchObject({
      status: 400,
      body: { field: 'credentials.api_key' },
    });
  }
});

test.each([
  [
    '/v1/connections/other',
    { integration: 'chargebee', credentials: { site: 'acme' } },
    'credentials.api_key',
  ],
  [
    '/v1/connections/other',
    { integration: 'chargebee', credentials: { site: 'a.example/', api_key: 'key' } },
    'credentials.site',
  ],
  [
    '/v1/connections/other',
    { integration: 'chargebee', credentials: chargebee.credentials, base_url: 'http://plain.example' },
    'base_url',
  ],
  ['/v1/tools/other', { type: 'integration', connection: 'none', operation: 'list_invoices' }, 'connection'],
  ['/v1/tools/other', { type: 'integration', connection: 'vendor', operation: 'none' }, 'operation'],
])('a mistake in %s is refused by field', async (path, body, field) => {
  const { api } = await connected(chargebee, 'list_invoices');
  expect(await api.send('PUT', path, body)).toMatchObject({ status: 400, body: { field } });
});

test('a sign-in with PKCE connects Google Calendar, and its refresh token renews a refused access token', async () => {
  const google = fixtures.find(({ slug }) => slug === 'google-calendar')!;
  const { refresh_token, ...credentials } = google.credentials;
  const { api, vendor } = await connected({ ...google, credentials }, 'list_events');
  const check = () => api.post('/v1/connections/vendor/check');
  expect(await check()).toMatchObject({ ok: false, code: 'bad_credentials' });

  const { url, redirect_uri } = await api.post('/v1/connections/vendor/sign-in');
  const asked = Object.fromEntries(new URL(url).searchParams);
  expect(asked).toMatchObject({ access_type: 'offline', prompt: 'consent', code_challenge_method: 'S256' });
  vendor.override = ({ form, headers }) => {
    if (form.code) return { json: { access_token: 'revoked', refresh_token, expires_in: 3599 } };
    return headers.authorization === 'Bearer revoked' ? google.unauthorized : undefined;
  };
  const comeBack = async () => (await fetch(`${redirect_uri}?code=granted&state=${asked.state}`)).status;
  expect([await comeBack(), await comeBack()]).toEqual([200, 400]);
  expect(await check()).toEqual({ ok: true });

  const grants = vendor.exchanges.flatMap(({ request }) => (request.path === '/token' ? request.form : []));
  expect(grants).toMatchObject([{ code: 'granted', redirect_uri }, { refresh_token }]);
  expect(hash('sha256', grants[0].code_verifier, 'base64url')).toBe(asked.code_challenge);
});

test("Zendesk's answer to an anonymous caller does not pass the check", async () => {
  const { api, vendor } = await connected(
    fixtures.find(({ slug }) => slug === 'zendesk')!,
    'list_tickets',
  );
  vendor.override = when('GET', /users\/me/, { json: { user: { id: null, role: 'end-user' } } });
  expect(await api.post('/v1/connections/vendor/check')).toMatchObject({
    ok: false,
    code: 'bad_credentials',
  });
});
