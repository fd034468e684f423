import { expect, test } from '@jest/globals';
import { CUSTOMER } from '../connectors/fixture.js';
import shopify from '../connectors/fixtures/shopify.js';
import { Api, type Json } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import type { MockReply, MockRequest } from '../support/mock-endpoint.js';
import { useProduct, verified } from '../support/product.js';
import { call, recite } from '../support/scripted-model.js';

const product = useProduct();
const client = { client_id: 'client-1', client_secret: 'shpss_client_secret' };
const SHOP = '/v1/connections/shop';

/** A store that accepts only its newest access token, and each refresh token once. */
class Shop {
  issued = 0;
  lifetimeSeconds = 3600;
  isOwnOrganisation = false;
  accessToken?: string;
  /** Runs first, and answers in the store's place when it returns anything. */
  intercept?: (request: MockRequest) => Promise<MockReply | void> | MockReply | void;

  answer = async (request: MockRequest): Promise<MockReply> => {
    const intercepted = await this.intercept?.(request);
    if (intercepted) return intercepted;
    if (isForToken(request)) return this.#grant(request.json);
    if (request.headers['x-shopify-access-token'] !== this.accessToken) return shopify.unauthorized;
    return shopify.serve({ ...request, form: {} }, { owner: CUSTOMER, exists: true, paged: false })!;
  };

  #grant({ client_id, client_secret, grant_type, refresh_token, code, expiring }: Json): MockReply {
    const isGood = {
      client_credentials: this.isOwnOrganisation,
      refresh_token: refresh_token === `refresh-token-${this.issued}`,
      code: code === 'good-code' && expiring === '1',
    }[(grant_type ?? 'code') as string];
    if (!isGood || client_id !== client.client_id || client_secret !== client.client_secret)
      return { status: 400, json: { error: 'invalid_request' } };
    this.accessToken = `access-token-${++this.issued}`;
    const renewal = this.isOwnOrganisation ? {} : { refresh_token: `refresh-token-${this.issued}` };
    return { json: { access_token: this.accessToken, expires_in: this.lifetimeSeconds, ...renewal } };
  }
}

const isForToken = ({ path }: MockRequest) => path === '/admin/oauth/access_token';
const tokenRequests = () => product.shop.requests.filter(isForToken);

async function callback(query: Record<string, string>) {
  const response = await fetch(
    `${product.server.url}/oauth/callback?${new URLSearchParams(query).toString()}`,
  );
  return response.ok ? 'connected' : ((await response.json()) as Json).code;
}

async function connected(credentials: object = client) {
  const shop = new Shop();
  product.shop.respond(shop.answer);
  const api = await product.project();
  const connect = (fields?: object) =>
    api.send('PUT', SHOP, {
      integration: 'shopify',
      credentials: { shop: 'acme-test', ...credentials, ...fields },
      base_url: product.shop.url,
    });
  await connect();
  const begin = async () => new URL((await api.post(`${SHOP}/sign-in`)).url).searchParams.get('state')!;
  return {
    api,
    shop,
    connect,
    begin,
    signIn: async () => callback({ state: await begin(), code: 'good-code' }),
    check: () => api.post(`${SHOP}/check`),
    broken: async () =>
      (await api.list('/v1/operations')).filter(({ kind }) => kind === 'broken_credentials'),
  };
}

test("a store in the app's own organisation needs no sign-in, and its token is reused until it is refused", async () => {
  const { shop, check } = await connected();
  shop.isOwnOrganisation = true;
  expect([await check(), await check()]).toEqual([{ ok: true }, { ok: true }]);
  expect(tokenRequests()).toHaveLength(1);
  shop.accessToken = 'revoked';
  expect(await check()).toEqual({ ok: true });
  expect(tokenRequests()).toHaveLength(2);
});

test('a fixed token has no sign-in, and a connection needs either a token or a whole client', async () => {
  const { api, connect } = await connected({ access_token: 'shpat_fixed' });
  expect((await api.send('POST', `${SHOP}/sign-in`)).body).toMatchObject({ code: 'no_sign_in' });
  expect(await connect({ access_token: undefined, client_id: 'client-1' })).toMatchObject({
    status: 400,
    body: { field: 'credentials.client_secret' },
  });
});

test('a sign-in mends a connection, works once, and leaves no token readable', async () => {
  const { api, check, broken } = await connected();
  expect(await check()).toMatchObject({ code: 'bad_credentials' });
  expect(await broken()).toHaveLength(1);

  const { url, redirect_uri } = await api.post(`${SHOP}/sign-in`);
  const { state, ...asked } = Object.fromEntries(new URL(url).searchParams);
  expect(new URL(url).pathname).toBe('/admin/oauth/authorize');
  expect(asked).toEqual({
    client_id: 'client-1',
    scope: expect.stringContaining('write_orders'),
    redirect_uri,
  });
  expect(redirect_uri).toBe(`${product.server.url}/oauth/callback`);

  const both = await Promise.all([1, 2].map(() => callback({ state, code: 'good-code' })));
  expect(both.sort()).toEqual(['connected', 'unknown_sign_in']);
  expect(await broken()).toEqual([]);
  expect(await check()).toEqual({ ok: true });

  const { rows } = await product.db.query("SELECT encode(tokens, 'escape') FROM oauth_grants");
  expect(JSON.stringify([rows, await api.get(SHOP), product.server.log])).not.toMatch(
    /(access|refresh)-token-|good-code/,
  );
});

test('an expired or made-up state gets no token', async () => {
  const { begin } = await connected();
  const state = await begin();
  await product.db.query("UPDATE oauth_sign_ins SET expires_at = expires_at - interval '10 minutes'");
  for (const each of [state, 'made-up'])
    expect(await callback({ state: each, code: 'good-code' })).toBe('unknown_sign_in');
  expect(tokenRequests()).toEqual([]);
});

test('a sign-in that is refused or fails spends its state, and keeps the earlier tokens', async () => {
  const { shop, begin, signIn, check } = await connected();
  await signIn();
  const state = await begin();
  expect(await callback({ state, error: 'access_denied' })).toBe('sign_in_refused');
  expect(await callback({ state, code: 'good-code' })).toBe('unknown_sign_in');
  expect(await callback({ state: await begin(), code: 'bad-code' })).toBe('sign_in_failed');
  shop.intercept = (request) => (isForToken(request) ? { json: {} } : undefined);
  expect(await signIn()).toBe('sign_in_failed');
  shop.intercept = undefined;
  expect(await check()).toEqual({ ok: true });
});

test('neither a code nor a token follows a connection to another store', async () => {
  const { connect, begin, signIn, check } = await connected();
  await signIn();
  const state = await begin();
  await connect({ shop: 'other' });
  product.shop.requests.length = 0;
  expect(await callback({ state, code: 'good-code' })).toBe('connection_changed');
  expect(await check()).toMatchObject({ code: 'bad_credentials' });
  expect(JSON.stringify(product.shop.requests)).not.toMatch(/-token-\d|good-code/);
});

test('tokens are not kept for a connection that changes while they are being issued', async () => {
  const { shop, connect, signIn, check } = await connected();
  shop.intercept = async () => void (await connect({ shop: 'other' }));
  expect(await signIn()).toBe('connection_changed');
  shop.intercept = undefined;
  expect(await check()).toMatchObject({ code: 'bad_credentials' });
});

test('five calls on two workers share one refresh of an expired token, and an outage erases nothing', async () => {
  const { api, shop, signIn, check, broken } = await connected();
  await api.put('/v1/tools/orders', { type: 'integration', connection: 'shop', operation: 'list_orders' });
  await api.patch('/v1/agents/support', { tools: ['orders'] });
  product.model.respond(({ last }) => (last.kind === 'customer' ? call('orders', {}) : recite(last)));
  // With a task queue of its own, the second worker is sure to get the conversations that start at its API.
  const second = await product.spawn(['serve', '--worker'], {
    TEMPORAL_TASK_QUEUE: `${product.env.TEMPORAL_TASK_QUEUE}_second`,
  });
  const other = new Api(() => second.url, api.key);
  const fiveCalls = async () => {
    const chats = await Promise.all(
      [api, other, api, other, api].map((each) => each.chat(verified(CUSTOMER.email))),
    );
    product.shop.requests.length = 0;
    expect(await Promise.all(chats.map((chat) => chat.say('my orders?')))).toEqual(
      Array(5).fill([expect.stringContaining('#1001')]),
    );
    expect(tokenRequests()).toHaveLength(1);
  };

  shop.lifetimeSeconds = 1;
  await signIn();
  shop.lifetimeSeconds = 3600;
  shop.intercept = () => eventually(async () => expect(await api.list('/v1/executions')).toHaveLength(5));
  await fiveCalls();

  // The token dies early, and all five learn of it at the same moment.
  shop.accessToken = 'revoked';
  shop.intercept = () => eventually(() => expect(product.shop.requests.length).toBeGreaterThanOrEqual(5));
  await fiveCalls();

  shop.accessToken = 'revoked';
  shop.intercept = (request) => (isForToken(request) ? { status: 503 } : undefined);
  expect(await check()).toMatchObject({ code: 'unreachable' });
  expect(await broken()).toEqual([]);
  shop.intercept = undefined;
  expect(await check()).toEqual({ ok: true });
  expect(tokenRequests().at(-1)!.json).toMatchObject({ refresh_token: 'refresh-token-3' });
});

test('tokens that a late renewal stored for the old account are not used for the new one', async () => {
  const { api, shop, connect } = await connected();
  shop.isOwnOrganisation = true;
  await api.post(`${SHOP}/check`);
  const { rows } = await product.db.query('SELECT * FROM oauth_grants WHERE project_id = $1', [
    (await api.get('/v1/project')).id,
  ]);
  await connect({ shop: 'another-shop' });
  await product.db.query('INSERT INTO oauth_grants (project_id, holder, tokens) VALUES ($1, $2, $3)', [
    rows[0].project_id,
    rows[0].holder,
    rows[0].tokens,
  ]);

  expect(await api.post(`${SHOP}/check`)).toEqual({ ok: true });
  expect(product.shop.requests.at(-1)?.headers['x-shopify-access-token']).toBe('access-token-2');
});
