import { afterEach, expect, test } from '@jest/globals';
import { fastify, type FastifyInstance } from 'fastify';
import getPort from 'get-port';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { website } from '../../examples/shop/website.js';
import { Chat } from '../support/api.js';
import { accessibilityFaults, describeWithBrowser, PHONE, useBrowser } from '../support/browser.js';
import { eventually, Latch } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { call, say, stream } from '../support/scripted-model.js';

describeWithBrowser('the chat widget', () => {
  // A page outlives a restart, so the API has to come back on the same port.
  const product = useProduct(async () => ({ PORT: String(await getPort({ host: '127.0.0.1' })) }));
  const newPage = useBrowser();
  const servers: FastifyInstance[] = [];
  afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

  /** The example's website on an origin of its own, under its strict content security policy. */
  async function visitShop({
    allowed = true,
    ...options
  }: BrowserContextOptions & { allowed?: boolean } = {}) {
    const admin = await product.project({ tools: { refund: product.refundTool() } });
    const key = (await admin.withRole('service')).key!;
    const server = fastify({ forceCloseConnections: true });
    servers.push(server);
    await server.register(website, { countersign: Promise.resolve({ url: admin.baseUrl(), key }) });
    const origin = await server.listen({ host: '127.0.0.1', port: 0 });
    if (allowed) await admin.patch('/v1/project', { allowed_origins: [origin] });

    const page = await newPage(options);
    const [urls, complaints]: string[][] = [[], []];
    page.on('request', (request) => urls.push(request.url()));
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(String(error)));
    await page.goto(origin);
    await launcher(page).waitFor();
    const conversation = async () => new Chat(admin, (await admin.listOf(1, '/v1/conversations'))[0].id);
    return { admin, origin, page, urls, complaints, conversation };
  }

  const launcher = (page: Page) => page.getByRole('button', { name: 'Chat with us' });
  const box = (page: Page) => page.getByRole('textbox', { name: 'Your message' });
  const hasFocus = (page: Page, selector: string) => page.locator(`${selector}:focus`).waitFor();
  const echo = () => product.model.respond(({ lastCustomerText }) => say(`Re: ${lastCustomerText}`));

  async function write(page: Page, text: string) {
    await box(page).fill(text);
    await box(page).press('Enter');
  }

  /** Waits until exactly these messages and notices are on screen, after the greeting. */
  const shows = (page: Page, ...lines: string[]) =>
    eventually(async () => {
      const shown = await page.locator('.message:visible p, .notice').allTextContents();
      expect(shown.slice(1)).toEqual(lines);
    });

  const storedTexts = async (chat: Chat) => (await chat.messages()).map(({ text }) => text);

  test('by keyboard alone, a refund is asked for, streams in, waits across a reload and is told', async () => {
    const { admin, page, urls, complaints, conversation } = await visitShop();
    const finish = new Latch();
    async function* pieces() {
      yield 'I have asked ';
      yield await finish.hold('a manager.');
    }
    product.model.script(call('refund', { order_id: '1001' }), stream(pieces()), say('Refunded.'));
    expect(await admin.list('/v1/conversations')).toEqual([]);

    await launcher(page).press('Enter');
    await hasFocus(page, 'textarea');
    await page.locator('[role=log][aria-live=polite]').waitFor({ state: 'attached' });
    await write(page, 'Refund 1001');
    await page.locator('.draft', { hasText: 'I have asked' }).waitFor();
    expect(await page.getByRole('log').textContent()).not.toContain('I have asked');
    finish.release();
    await shows(page, 'Refund 1001', 'I have asked a manager.');

    await box(page).fill('Half a thought');
    await page.reload();
    await shows(page, 'Refund 1001', 'I have asked a manager.');
    await page.getByRole('status').getByText('waiting for approval').waitFor();
    expect(await box(page).inputValue()).toBe('Half a thought');
    expect(complaints).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);

    await box(page).press('Escape');
    await hasFocus(page, '.launcher');
    await (await conversation()).decide('approve');
    await page.getByRole('status').getByText('New messages: 1').waitFor();
    await page.keyboard.press('Enter');
    await shows(page, 'Refund 1001', 'I have asked a manager.', 'Your request was approved.', 'Refunded.');
    expect(await page.getByText('waiting for approval').count()).toBe(0);
    expect(urls.filter((url) => url.includes('cs_'))).toEqual([]);
  });

  test('on a phone it fills the screen, shows a person joining, keeps text as text and goes on after resolved', async () => {
    const { admin, page, conversation } = await visitShop(PHONE);
    const markup = `<img src=x> javascript:void(0) https://shop.example/returns. ${'w'.repeat(200)}`;
    echo();
    await launcher(page).tap();
    const chat = await conversation();
    await admin.post(`${chat.path}/takeover`);
    await admin.post(`${chat.path}/replies`, { text: markup });
    await admin.post(`${chat.path}/resolve`);
    await box(page).fill('One more thing');
    await page.getByRole('button', { name: 'Send' }).tap();

    await shows(
      page,
      'The chat is now with our team.',
      'A person has joined the chat.',
      markup,
      'This chat is closed. Write again to start a new one.',
      'One more thing',
      'Re: One more thing',
    );
    const links = page.getByRole('log').getByRole('link');
    expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')))).toEqual([
      'https://shop.example/returns',
    ]);
    expect(await page.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
    expect(await page.locator('.messages').evaluate((list) => list.scrollWidth)).toBe(PHONE.viewport.width);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a message whose answer is lost is stored once, even when the page reloads before the next try', async () => {
    const { page, conversation } = await visitShop();
    echo();
    await page.route('**/messages', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await launcher(page).click();
    await write(page, 'Hello');
    await shows(page, 'Hello', 'Re: Hello');

    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.reload();
    await write(page, 'Hello');
    await shows(page, 'Hello', 'Re: Hello', 'Hello', 'Re: Hello');
    expect(await storedTexts(await conversation())).toEqual(['Hello', 'Re: Hello', 'Hello', 'Re: Hello']);
  });

  test('an expired token and a killed API lose and double nothing', async () => {
    const { admin, page, conversation } = await visitShop();
    echo();
    const expired = page.waitForResponse((response) => response.status() === 401);
    await page.route(
      '**/chat-session',
      async (route) => {
        const response = await route.fetch();
        const { path } = await conversation();
        const json = await admin.post(`${path}/token`, { ttl_seconds: 1 });
        await eventually(async () => {
          const { status } = await admin.send('GET', `${path}/messages`, undefined, {
            authorization: `Bearer ${json.token}`,
          });
          expect(status).toBe(401);
        });
        await route.fulfill({ response, json });
      },
      { times: 1 },
    );
    await launcher(page).click();
    await write(page, 'one');
    await expired;
    await shows(page, 'one', 'Re: one');

    // With a person in charge no turn is owed, so the test need not wait for Temporal to miss the dead worker.
    const chat = await conversation();
    await admin.post(`${chat.path}/takeover`);
    await product.server.stop();
    await write(page, 'two');
    await write(page, 'three');
    await page.getByText('cannot be reached').waitFor();
    await product.server.start();
    await page.evaluate("dispatchEvent(new Event('online'))");

    await page.getByRole('log').getByText('three').waitFor();
    await shows(page, 'one', 'Re: one', 'The chat is now with our team.', 'two', 'three');
    expect(await storedTexts(chat)).toEqual(['one', 'Re: one', 'two', 'three']);
    await page.getByText('cannot be reached').waitFor({ state: 'detached' });
  });

  test('a refused message stays on screen, and can be sent again', async () => {
    const { admin, page } = await visitShop();
    echo();
    await admin.patch('/v1/project', { max_turns_per_day: 1 });
    await launcher(page).click();
    await write(page, 'one');
    await shows(page, 'one', 'Re: one');
    await write(page, 'two');
    const retry = page.getByRole('button', { name: 'Not sent' });
    await retry.waitFor();

    await admin.patch('/v1/project', { max_turns_per_day: 5 });
    await retry.click();
    await shows(page, 'one', 'Re: one', 'two', 'Re: two');
  });

  test('a second origin gets nothing until it is allowed, and is told why', async () => {
    const { admin, origin, page, complaints, conversation } = await visitShop({ allowed: false });
    echo();
    await admin.patch('/v1/project', { allowed_origins: ['https://shop.example'] });
    await launcher(page).click();
    await write(page, 'Hello');
    await page.getByText('cannot be reached').waitFor();
    expect(complaints.join()).toContain(`add ${origin} to allowed_origins`);
    expect(await storedTexts(await conversation())).toEqual([]);

    await admin.patch('/v1/project', { allowed_origins: [origin] });
    await shows(page, 'Hello', 'Re: Hello');
  });

  test("the page's styles do not reach it", async () => {
    const { page } = await visitShop();
    const before = await launcher(page).boundingBox();
    const css =
      'html { font-size: 40px } body *, button { display: none !important; letter-spacing: 9px !important }';
    await page.route('**/shop.css', (route) => route.fulfill({ contentType: 'text/css', body: css }));
    await page.reload();
    await page.locator('main').waitFor({ state: 'hidden' });
    expect(await launcher(page).boundingBox()).toEqual(before);
  });

  test('the example gives nobody a conversation for naming it, and starts afresh once it is erased', async () => {
    const { admin, origin } = await visitShop();
    async function ask(cookie = '') {
      const response = await fetch(`${origin}/chat-session`, { method: 'POST', headers: { origin, cookie } });
      const { conversation_id: id } = (await response.json()) as { conversation_id: string };
      return { id, cookie: response.headers.getSetCookie()[0].split(';')[0] };
    }
    const { id, cookie } = await ask();
    expect((await ask(cookie)).id).toBe(id);
    expect((await ask(`shop_chat=${id}`)).id).not.toBe(id);
    await admin.delete(`/v1/customers/${(await new Chat(admin, id).get()).customer.id}`);
    expect((await ask(cookie)).id).not.toBe(id);
  });
});
