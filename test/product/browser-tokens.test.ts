import { expect, test } from '@jest/globals';
import { Api, Chat } from '../support/api.js';
import { listen } from '../support/events.js';
import { eventually } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { call, say } from '../support/scripted-model.js';

const product = useProduct();
const SITE = 'https://shop.example';

/** A conversation as the site's backend sees it, and as the browser does. */
async function visit(tokenRequest?: object) {
  const admin = await product.project({ tools: { refund: product.refundTool() } });
  await admin.patch('/v1/project', { allowed_origins: [SITE] });
  const siteKey = await admin.post('/v1/keys', { name: 'Site', role: 'service' });
  const site = new Api(admin.baseUrl, siteKey.key);
  const chat = await site.chat(verified('kim@example.com'));
  const issued = await site.post(`${chat.path}/token`, tokenRequest);
  return {
    admin,
    siteKey,
    site,
    chat,
    issued,
    browser: new Chat(new Api(admin.baseUrl, issued.token), chat.id),
  };
}

const read = ({ api, path }: Chat, headers = {}) => api.send('GET', `${path}/messages`, undefined, headers);

test('a token sends, reads and streams, and shows an approval without its arguments', async () => {
  const { issued, chat, browser } = await visit();
  expect(issued).toEqual({
    conversation_id: chat.id,
    token: expect.any(String),
    expires_at: expect.any(String),
  });
  product.model.script(call('refund', { order_id: 'ORDER-77' }), say('I have asked.'));
  using stream = await listen(browser, { drafts: true });

  expect(await browser.say('A refund, please')).toEqual(['I have asked.']);
  await stream.seen('message.created', 2);
  expect((await stream.seen('approval.updated'))[0].data.status).toBe('pending');
  expect(JSON.stringify([stream.events, await browser.messages()])).not.toMatch(/ORDER-77|kim@/);
});

test('a token opens no other route, and no other conversation of the same customer', async () => {
  const { site, chat, browser } = await visit();
  const other = await site.chat(verified('kim@example.com'));
  const { paths } = await product.root.get('/openapi.json');
  const opened = [];
  for (const [path, item] of Object.entries<Record<string, Record<string, unknown>>>(paths)) {
    for (const [verb, operation] of Object.entries(item)) {
      if (operation['x-access'] === 'public') continue;
      const method = verb.toUpperCase();
      const { status } = await browser.api.send(method, path.replace(/\{\w+\}/g, other.id));
      if (status !== 403) opened.push(`${method} ${path} ${status}`);
    }
  }
  expect(opened.sort()).toEqual([
    'GET /v1/conversations/{id}/events 404',
    'GET /v1/conversations/{id}/messages 404',
    'POST /v1/conversations/{id}/messages 404',
  ]);
  expect((await browser.api.send('GET', chat.path)).status).toBe(403);
});

test('a token that has been changed is refused', async () => {
  const { site, chat, issued } = await visit();
  const other = await site.chat();
  const changed = [
    issued.token.replace(chat.id, other.id),
    issued.token.replace(String(Date.parse(issued.expires_at)), '9999999999999'),
    issued.token.slice(0, -1),
    'cs_browser.nonsense',
  ];
  for (const token of changed) {
    for (const { id } of [chat, other])
      expect((await read(new Chat(new Api(site.baseUrl, token), id))).status).toBe(401);
  }
});

test('a token ends with its time, and cannot be asked to last more than an hour', async () => {
  const { site, chat, browser } = await visit({ ttl_seconds: 1 });
  await eventually(async () => expect((await read(browser)).status).toBe(401));
  const { status, body } = await site.send('POST', `${chat.path}/token`, { ttl_seconds: 3601 });
  expect([status, body.field]).toEqual([400, 'ttl_seconds']);
});

test('revoking the key ends its tokens, and their open streams before the next message', async () => {
  const { admin, siteKey, chat, browser } = await visit();
  const stream = await fetch(`${admin.baseUrl()}${chat.path}/events`, {
    headers: { authorization: `Bearer ${browser.api.key}` },
  });
  await admin.delete(`/v1/keys/${siteKey.id}`);
  await admin.post(`${chat.path}/takeover`);
  await admin.post(`${chat.path}/replies`, { text: 'Too late' });

  expect(await stream.text()).not.toContain('Too late');
  expect((await read(browser)).status).toBe(401);
});

test('erasing the customer ends the token', async () => {
  const { admin, chat, browser } = await visit();
  expect((await read(browser)).status).toBe(200);
  await admin.delete(`/v1/customers/${(await chat.get()).customer.id}`);
  expect((await read(browser)).status).toBe(401);
});

test('a token and its stream follow successors, and resume among them, but do not reach back', async () => {
  const { admin, site, chat, browser } = await visit();
  product.model.respond(({ lastCustomerText }) => say(`Re: ${lastCustomerText}`));
  using stream = await listen(browser, { successors: true });
  await browser.say('one');
  await admin.post(`${chat.path}/resolve`);
  await browser.say('two');

  const messages = await stream.seen('message.created', 4);
  expect(messages.map(({ data }) => data.text)).toEqual(['one', 'Re: one', 'two', 'Re: two']);
  using resumed = await listen(browser, { successors: true, after: messages[2].id });
  expect(await resumed.seen('message.created')).toEqual([messages[3]]);

  const successor = new Chat(browser.api, messages[2].data.conversation_id);
  expect(await successor.messages()).toHaveLength(2);
  const { token } = await site.post(`${successor.path}/token`);
  expect((await read(new Chat(new Api(site.baseUrl, token), chat.id))).status).toBe(404);
});

test("a browser that floods is refused, and the site's key is not", async () => {
  const { chat, browser } = await visit();
  const answers = await Promise.all(Array.from({ length: 121 }, () => read(browser)));
  expect(answers.filter(({ status }) => status !== 200).map(({ body }) => body.code)).toEqual([
    'too_many_requests',
  ]);
  expect((await read(chat)).status).toBe(200);
});

test("only the project's own origins pass a preflight or may use a token, and never with credentials", async () => {
  const { admin, browser } = await visit();
  const elsewhere = 'https://other.example';
  await (await product.project()).patch('/v1/project', { allowed_origins: [elsewhere] });
  const preflight = (path: string, origin: string) =>
    new Api(admin.baseUrl).send('OPTIONS', path, undefined, {
      origin,
      'access-control-request-method': 'POST',
    });

  const allowed = [await preflight(`${browser.path}/messages`, SITE), await read(browser, { origin: SITE })];
  expect(allowed.map(({ status }) => status)).toEqual([204, 200]);
  for (const { headers } of allowed) {
    expect(headers.get('access-control-allow-origin')).toBe(SITE);
    expect(headers.get('access-control-allow-credentials')).toBeNull();
    expect(headers.get('vary')).toContain('Origin');
  }
  for (const refused of [
    await preflight(`${browser.path}/events`, elsewhere),
    await read(browser, { origin: elsewhere }),
  ]) {
    expect(refused.body).toMatchObject({
      status: 403,
      code: 'origin_not_allowed',
      detail: expect.stringContaining(elsewhere),
    });
    expect(refused.headers.get('access-control-allow-origin')).toBeNull();
  }
  expect(
    (await preflight(`${browser.path}/token`, SITE)).headers.get('access-control-allow-origin'),
  ).toBeNull();
});

test('allowed_origins takes only what a browser would send', async () => {
  const admin = await product.project();
  for (const origin of [
    '*',
    'null',
    'shop.example',
    `${SITE}/`,
    `${SITE}:443`,
    'https://*.example',
    'ftp://shop.example',
  ]) {
    const { status, body } = await admin.send('PATCH', '/v1/project', { allowed_origins: [origin] });
    expect([origin, status, body.field]).toEqual([origin, 400, 'allowed_origins.0']);
  }
});
