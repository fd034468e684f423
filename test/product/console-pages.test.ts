import { beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { Api, Chat } from '../support/api.js';
import { accessibilityFaults, describeWithBrowser, PHONE } from '../support/browser.js';
import { busyShop } from '../support/busy-shop.js';
import { goTo, press, sees, useConsole } from '../support/console.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const DESKTOP = { width: 1280, height: 800 };

/** Each view: its address, some text that shows it has loaded, and a button that opens a dialog to check too. */
const VIEWS = [
  ['', 'Jun Park', 'Deny'],
  ['operations', 'Reply not delivered'],
  ['conversations', 'Ada Okafor'],
  ['conversations/{chat}', 'Run details'],
  ['overview', 'Tokens a day'],
  ['tools', 'Refund order'],
  ['tools?tab=built-in', 'Transfer'],
  ['tools?tab=integrations', 'Chargebee', 'Edit billing'],
  ['tools?tab=mcp-servers', 'warehouse', 'Tools'],
  ['tools?tab=history', 'ada@example.com', 'Details'],
  ['tools?tab=statistics', 'Mean latency'],
  ['tools/new', 'The request'],
  ['tools/open/refund', 'Who and how often', 'Preview on past calls'],
  ['tools/open/refund?tab=definition', 'The request'],
  ['tools/open/refund?tab=test', 'Try it'],
  ['agents', 'Help the customer.', 'Edit support'],
  ['agents?tab=scenarios', 'Edit', 'New scenario'],
  ['knowledge', 'Returns', 'Upload files'],
  ['knowledge?tab=drafts', 'Gift wrap', 'Review'],
  ['knowledge?tab=try-a-search&q=send+back', 'within 30 days'],
  ['shop', 'Sencha', 'New product'],
  ['shop?tab=chat-orders', 'No orders here'],
  ['shop?tab=store-orders', 'Glass teapot'],
  ['playground', 'Play a customer'],
  ['playground?tab=simulations', 'Run all', 'Edit greeting'],
  ['playground?tab=results', '1 of 1 passed'],
  ['playground?tab=results&run={run}', 'greeting', 'Transcript'],
  ['audit', 'Approval approved', 'Verify'],
  ['settings', 'Business hours'],
  ['settings?tab=keys', 'Rotate', 'New key'],
  ['settings?tab=channels', 'replies are sent to you', 'Edit app'],
  ['settings?tab=webhooks', 'conversation.handoff', 'Edit slack'],
] as const;

/** Faults of accessibility, and of fitting a phone. COUNTERSIGN_SCREENSHOTS names a folder to save pictures in. */
async function faultsOf(page: Page, name: string) {
  const folder = process.env.COUNTERSIGN_SCREENSHOTS;
  const picture = (size: string) =>
    folder && page.screenshot({ path: `${folder}/${name.replaceAll(/\W/g, '-')}-${size}.png` });
  await page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'detached' });
  await picture('desktop');
  const faults = await accessibilityFaults(page);
  await page.setViewportSize(PHONE.viewport);
  await picture('phone');
  if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
    faults.push('wider than a phone');
  await page.setViewportSize(DESKTOP);
  return faults.map((fault) => `${name}: ${fault}`);
}

describeWithBrowser("the console's pages", () => {
  const open = useConsole();
  let api: Api;
  let chat: Chat;
  let run: { id: string };
  beforeAll(async () => ({ api, chat, run } = await busyShop(product)));

  test('each passes axe and fits a phone', async () => {
    const page = await open(api, '', { viewport: DESKTOP });
    await sees(page, 'Sign out');
    const faults: string[] = [];
    for (const [path, text, button] of VIEWS) {
      await page.evaluate(
        `history.pushState(null, '', '/console/${path.replace('{chat}', chat.id).replace('{run}', run.id)}'); dispatchEvent(new PopStateEvent('popstate'))`,
      );
      await sees(page.getByRole('main'), text);
      faults.push(...(await faultsOf(page, path || 'approvals')));
      if (!button) continue;
      await page.getByRole('button', { name: button, exact: true }).first().click();
      await page.getByRole('dialog').waitFor();
      faults.push(...(await faultsOf(page, `${path || 'approvals'} dialog`)));
      await press(page.getByRole('dialog'), 'Close');
    }
    expect(faults).toEqual([]);
  }, 240_000);

  const sectionsOf = async (page: Page) => {
    await sees(page, 'Sign out');
    const labels = await page.getByRole('navigation').getByRole('link').allTextContents();
    return labels.map((label) => label.replace(/\d+$/, ''));
  };

  test('support sees what it can act on, and nothing that it would be refused', async () => {
    const page = await open(await api.withRole('support'));
    const refused: string[] = [];
    page.on('response', (response) => response.status() === 403 && refused.push(response.url()));
    expect(await sectionsOf(page)).toEqual([
      'Approvals',
      'Operations',
      'Conversations',
      'Knowledge',
      'Products and orders',
    ]);
    await sees(page, 'Nothing is waiting');

    for (const [section, text] of [
      ['Knowledge', 'Returns'],
      ['Products and orders', 'Sencha'],
    ] as const) {
      await goTo(page, section);
      await sees(page, text);
      expect(await page.getByRole('button', { name: /Upload|New|Edit|Delete/ }).count()).toBe(0);
    }
    await page.goto(`${api.baseUrl()}/console/conversations/${chat.id}`);
    await sees(page, 'Run details');
    await page.goto(`${api.baseUrl()}/console/audit`);
    await sees(page, 'your role may not open it');
    expect(refused).toEqual([]);
  });

  test('a manager sets rules, but builds nothing and sees no keys', async () => {
    const page = await open(await api.withRole('manager'), 'tools/open/refund');
    await sees(page, 'Save rules');
    expect(await page.getByRole('tab').allTextContents()).toEqual(['Rules', 'Test', 'History', 'Statistics']);

    await goTo(page, 'Agents');
    await sees(page, 'Help the customer.');
    expect(await page.getByRole('button', { name: /New|Edit|Delete/ }).count()).toBe(0);
    await goTo(page, 'Playground');
    await sees(page, 'Run all');
    expect(await page.getByRole('tab').allTextContents()).toEqual(['Simulations', 'Results']);
    await goTo(page, 'Settings');
    await sees(page, 'Pause all actions');
    expect(await page.getByRole('tab').allTextContents()).toEqual(['Project', 'Channels', 'Webhooks']);
  });
});
