import { text as readText } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import type { Page } from 'playwright-core';
import { accessibilityFaults, describeWithBrowser } from '../support/browser.js';
import { fill, follow, goTo, openTab, press, sees, useConsole } from '../support/console.js';
import { eventually, Latch } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { askForRefund, refundDesk } from '../support/refund-desk.js';
import { call, say, stream } from '../support/scripted-model.js';

const product = useProduct({ TEMPORAL_UI_URL: 'http://127.0.0.1:8233' });

async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readText(await download.createReadStream());
}

describeWithBrowser('working in the console', () => {
  const open = useConsole();

  test('a new user builds a tool, uses it in a scenario, approves it, retries a reply and finds it all audited', async () => {
    const api = await product.project();
    const page = await open(api);
    const dialog = page.getByRole('dialog');

    await goTo(page, 'Tools');
    await follow(page, 'New HTTP tool');
    await fill(page, {
      'Name for the model': 'refund_order',
      Title: 'Refund order',
      Description: 'Refunds an order.',
      URL: 'https://{{ order_id }}/refunds',
    });
    await page.getByLabel('Method').selectOption('POST');
    await press(page, 'Add input');
    await fill(page.getByRole('group', { name: 'input 1' }), { Name: 'order_id' });
    await page.getByLabel('Authentication').selectOption('Bearer token');
    await fill(page, { Token: 'shop-secret' });
    await press(page, 'Save tool');
    await page.locator('input[aria-invalid=true][value^="https://{{"]').waitFor();
    await fill(page, { URL: `${product.shop.url}/refunds` });
    await press(page, 'Save tool');
    await fill(page, { 'Order ID': 'T1' });
    await press(page, 'Run test');
    await sees(page, '{"order_id":"T1"}');
    expect(product.shop.requests).toEqual([]);

    await goTo(page, 'Agents');
    await openTab(page, 'Scenarios');
    await press(page, 'New scenario');
    await fill(dialog, {
      ID: 'refunds',
      Title: 'Refunds',
      'When it applies': 'Money back.',
      Steps: 'Call @refund_o',
    });
    await page.getByLabel('Agent *').selectOption('Support');
    await page.getByRole('option', { name: 'refund_order' }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await page.keyboard.type('at once.');
    await press(dialog, 'Save scenario');
    await sees(page.getByRole('row', { name: 'Refunds' }), 'refund_order');
    expect((await api.get('/v1/scenarios/refunds')).instructions).toBe('Call @refund_order at once.');

    await goTo(page, 'Settings');
    await openTab(page, 'Channels');
    await press(page, 'New channel');
    await fill(dialog, { ID: 'app', URL: `${product.shop.url}/app`, 'Attempts before giving up': '1' });
    await press(dialog, 'Save channel');
    await sees(dialog, 'It is not shown again');
    await press(dialog, 'Done');

    product.model.respond(({ last, toolNames }) => {
      if (last.kind === 'event') return say('Refunded.');
      if (!toolNames.includes('refund_order')) return call('select_scenario', { scenario: 'refunds' });
      return /approval is pending/.test(last.text) ? say('Asked.') : call('refund_order', { order_id: 'A1' });
    });
    product.shop.respond(({ body }) => ({ status: body.includes('Refunded.') ? 503 : 200 }));
    const chat = await api.chat({ channel: 'app', ...verified('ada@example.com') });
    expect(await chat.say('Please refund A1')).toEqual(['Asked.']);

    await goTo(page, 'Approvals');
    await press(page, 'Approve');
    await press(dialog, 'Approve');
    await sees(page, 'Nothing is waiting');
    await goTo(page, 'Operations');
    await page.getByRole('article', { name: 'Reply not delivered' }).waitFor();
    expect(product.shop.to('/refunds')).toMatchObject([
      { json: { order_id: 'A1' }, headers: { authorization: 'Bearer shop-secret' } },
    ]);
    product.shop.reset();
    await press(page, 'Retry');
    await sees(page, 'All clear');
    await eventually(() =>
      expect(product.shop.to('/app')).toMatchObject([{ json: { data: { text: 'Refunded.' } } }]),
    );

    await goTo(page, 'Audit');
    for (const action of [
      'Tool saved',
      'Scenario saved',
      'Approval approved',
      'Execution sent',
      'Reply retried',
    ])
      await sees(page, action);
    await press(page, 'Verify');
    await press(dialog, 'Check every entry');
    await sees(dialog, 'The trail is intact');
    await press(dialog, 'Close');
    expect(await downloaded(page, 'Export whole trail')).toBe(
      (await api.send('GET', '/v1/audit/export')).text,
    );
  }, 120_000);

  test('support finds a conversation, takes over, replies, leaves a note and hands back', async () => {
    const api = await refundDesk(product);
    const chat = await api.chat(verified('ada@example.com'));
    await chat.say('Hello');
    for (let others = 0; others < 25; others++) await api.chat();
    const page = await open(await api.withRole('support', 'Sam'), 'conversations');
    await press(page, 'Next');
    await sees(page, 'ada@example.com');
    await press(page, 'Previous');
    await sees(page, 'Anonymous');
    await fill(page, { Search: 'ada@example.com' });
    await follow(page, 'ada@example.com');

    expect(await page.getByRole('link', { name: 'Temporal' }).getAttribute('href')).toContain(chat.id);
    await press(page, 'Take over');
    await sees(page, 'With a person');
    await chat.post('Anyone there?');
    await sees(page, 'Anyone there?');
    await fill(page, { 'Reply to the customer': 'Sam here.' });
    await press(page, 'Send reply');
    await sees(page.getByRole('log'), 'Sam here.');
    await page.getByLabel('Private note').check();
    await fill(page, { 'Note for the team': 'A regular.' });
    await press(page, 'Add note');
    await sees(page.getByRole('log'), 'A regular.');
    await press(page, 'Hand back');
    await sees(page, 'With the agent');

    expect((await chat.messages()).filter(({ role }) => role === 'human')).toMatchObject([
      { text: 'Sam here.' },
    ]);
  });

  test('support sees that its reply was not delivered, and that a retry got through', async () => {
    const api = await refundDesk(product);
    await api.put('/v1/channels/app', { type: 'webhook', url: product.shop.url, max_attempts: 1 });
    product.shop.respond(() => ({ status: 500 }));
    const chat = await api.chat({ channel: 'app' });
    const page = await open(await api.withRole('support'), `conversations/${chat.id}`);
    await fill(page, { 'Reply to the customer': 'Sam here.' });
    await press(page, 'Send reply');
    const mark = page.getByRole('log').getByText('Failed', { exact: true });
    await mark.waitFor();

    product.shop.reset();
    await api.post(`/v1/replies/${(await chat.messages())[0].id}/retry`);
    await mark.waitFor({ state: 'detached' });
  });

  test('the playground shows a reply as it is written, and then how it came about', async () => {
    const page = await open(await product.project(), 'playground');
    const latch = new Latch();
    async function* pieces() {
      yield 'One moment, ';
      yield await latch.hold('here it is.');
    }
    product.model.respond(() => stream(pieces()));
    await press(page, 'Start chatting');
    await sees(page, 'Nobody has written yet');
    await fill(page, { 'Your message': 'Hello' });
    await press(page, 'Send');
    await sees(page, 'One moment,');
    latch.release();
    await page.getByText('Run details').click();
    await sees(page, '100 in (64 cached), 20 out');
    expect(await page.getByText('One moment,').allTextContents()).toEqual(['One moment, here it is.']);
  });

  test('an unknown outcome is settled by a person, and not sent again', async () => {
    const api = await refundDesk(product);
    product.shop.respond(() => 'drop');
    const { chat } = await askForRefund(api);
    await chat.decide('approve');
    await chat.replies(2);
    const page = await open(api, 'operations');
    await press(page, 'Record the outcome');
    await page.getByLabel('What happened').selectOption('It went through');
    await press(page, 'Record it');
    await sees(page, 'All clear');

    await chat.replies(3);
    expect(await chat.executions()).toMatchObject([{ status: 'succeeded' }]);
    expect(product.shop.requests).toHaveLength(1);
  });

  test("customers' and tools' text stays text, in pages and in exports", async () => {
    const MARKUP = '<img src=x onerror=alert(1)><a href=javascript:alert(1)>x</a>';
    const names = ['=HYPERLINK("https://example.com")', '+1+1', '-1', '@SUM(A1)', 'a",=1\n=2'];
    const api = await refundDesk(product);
    product.shop.respond(() => ({ text: MARKUP }));
    for (const name of names) await api.chat({ customer: { name } });
    const { chat } = await askForRefund(api, MARKUP, { customer: { name: MARKUP } });
    const page = await open(api);
    async function showsItAsText(scope = page.getByRole('main')) {
      await sees(scope, MARKUP);
      expect(await page.locator('img[src=x], a[href^=javascript]').count()).toBe(0);
    }

    await showsItAsText();
    await follow(page, 'Open the conversation');
    await showsItAsText(page.getByRole('log'));
    await chat.decide('approve');
    await chat.replies(2);
    await follow(page, 'Tool calls');
    await press(page, 'Details');
    await showsItAsText(page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await goTo(page, 'Conversations');
    await showsItAsText();

    const rows = parse<Record<string, string>>(await downloaded(page, 'Export CSV'), {
      columns: true,
      bom: true,
    });
    expect(rows.map((row) => row['customer.name']).reverse()).toEqual([
      ...names.slice(0, 4).map((name) => `'${name}`),
      names[4],
      MARKUP,
    ]);
  });
});
