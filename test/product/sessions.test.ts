import { expect, test } from '@jest/globals';
import { createClient } from '../../client/index.js';
import { Api } from '../support/api.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const anyone = new Api(() => product.server.url);
const CONSOLE = { 'x-countersign-console': '1' };

async function signIn(key?: string, headers = {}) {
  const answer = await anyone.send('POST', '/v1/session', { key }, { ...CONSOLE, ...headers });
  const setCookie = answer.headers.get('set-cookie') ?? '';
  const cookie = setCookie.split(';')[0]!;
  const send = (method: string, path: string, body?: object) =>
    anyone.send(method, path, body, { ...CONSOLE, cookie });
  return { ...answer, setCookie, cookie, send, meStatus: async () => (await send('GET', '/v1/me')).status };
}

test("a session has its key's role, in a cookie that scripts and other sites cannot use", async () => {
  const manager = await (await product.project()).withRole('manager', 'Maya');
  const session = await signIn(manager.key);

  expect(session.setCookie).toMatch(/; Max-Age=43200; Path=\/v1; HttpOnly; SameSite=Strict$/);
  expect(session.setCookie).not.toContain(manager.key);
  expect((await session.send('GET', '/v1/me')).body).toMatchObject({ name: 'Maya', role: 'manager' });
  expect((await session.send('GET', '/v1/keys')).status).toBe(403);
  expect((await signIn(manager.key, { origin: 'https://support.example' })).setCookie).toContain('; Secure');
});

test("a cookie counts for nothing without the console's header, or from another origin", async () => {
  const api = await product.project();
  const { cookie } = await signIn(api.key);
  for (const headers of [{ cookie }, { cookie, ...CONSOLE, 'sec-fetch-site': 'same-site' }]) {
    const answers = await Promise.all([
      anyone.send('PATCH', '/v1/project', { writes_paused: true }, headers),
      anyone.send('GET', '/v1/audit', undefined, headers),
      anyone.send('POST', '/v1/session', { key: api.key }, headers),
      anyone.send('DELETE', '/v1/session', undefined, headers),
    ]);
    expect(answers.map(({ body }) => body.code)).toEqual(Array(4).fill('cross_site_request'));
  }
  expect(await api.get('/v1/project')).toMatchObject({ writes_paused: false });
});

test('root keys, service keys and session tokens do not sign in, and a token is no bearer key', async () => {
  const api = await product.project();
  const token = (await signIn(api.key)).cookie.split('=')[1];
  const keys = [product.root.key, (await api.withRole('service')).key, token, `session ${token}`];

  expect(await Promise.all(keys.map(async (key) => (await signIn(key)).status))).toEqual([
    401, 403, 401, 400,
  ]);
  expect((await new Api(api.baseUrl, token).send('GET', '/v1/me')).status).toBe(401);
});

test('a session ends with its sign-out, and never outlives the secret that opened it', async () => {
  const api = await product.project();
  const { id, key } = await api.post('/v1/keys', { name: 'Maya', role: 'manager' });
  const [left, kept] = [await signIn(key), await signIn(key)];
  await left.send('DELETE', '/v1/session');
  expect([await left.meStatus(), await kept.meStatus()]).toEqual([401, 200]);

  await api.post(`/v1/keys/${id}/rotate`, { grace_seconds: 600 });
  await signIn(key);
  const { rows } = await product.db.query(
    'SELECT DISTINCT expires_at FROM api_key_secrets WHERE key_id = $1 AND expires_at IS NOT NULL',
    [id],
  );
  expect(rows).toHaveLength(1);

  await api.post(`/v1/keys/${id}/rotate`, { grace_seconds: 0 });
  expect(await kept.meStatus()).toBe(401);
});

test('the typed client sends its key, and gives a refusal as a problem document', async () => {
  const { key, slug } = await product.project();
  const client = createClient({ baseUrl: product.server.url, key });

  expect((await client.GET('/v1/me')).data).toMatchObject({ role: 'admin', project: { slug } });
  const missing = await client.GET('/v1/agents/{slug}', { params: { path: { slug: 'nobody' } } });
  expect(missing.error).toMatchObject({ status: 404, code: 'not_found' });
});
