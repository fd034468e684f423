import { expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import { describeWithBrowser } from '../support/browser.js';
import { fill, follow, goTo, openTab, press, sees, useConsole } from '../support/console.js';
import { eventually } from '../support/eventually.js';
import { listed, PlainServer } from '../support/mcp/plain-server.js';
import { useProduct, verified } from '../support/product.js';
import { askForRefund, refundDesk } from '../support/refund-desk.js';

const product = useProduct();
const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

describeWithBrowser("the console's editors", () => {
  const open = useConsole();

  test('a manager previews a rule on past calls, and saves only what they changed', async () => {
    const api = await refundDesk(product);
    await askForRefund(api, 'A1', verified('ada@example.com'));
    const page = await open(await api.withRole('manager'), 'tools/open/refund');
    await press(page, 'Add condition');
    await page.getByLabel('Input *').selectOption('amount');
    await fill(page, { 'At most': '50' });
    await press(page, 'Preview on past calls');
    await sees(page, 'Needs a person → Approved automatically');
    expect((await api.get('/v1/tools/refund')).policy).toEqual({ enabled: true });

    await press(page.getByRole('dialog'), 'Close');
    await press(page, 'Save rules');
    await sees(page, 'The rules apply');
    expect((await api.get('/v1/tools/refund')).policy).toEqual({
      enabled: true,
      auto_approve_when: [{ argument: 'amount', at_most: 50 }],
    });
  });

  test("a form shows a colleague's change, and saving does not undo one", async () => {
    const api = await refundDesk(product, { require_approval: false });
    await api.patch('/v1/project', { retention_days: 30 });
    const page = await open(api, 'settings');
    await page.getByRole('checkbox', { name: 'Pause all actions', checked: false }).waitFor();
    await goTo(page, 'Tools');
    await follow(page, 'Refund order');
    await openTab(page, 'Definition');
    await fill(page, { Title: 'Pay back' });
    await api.patch('/v1/tools/refund', { policy: { require_approval: true } });
    await press(page, 'Save tool');
    await page.getByRole('heading', { name: 'Pay back' }).waitFor();
    expect((await api.get('/v1/tools/refund')).policy.require_approval).toBe(true);

    await api.patch('/v1/project', { writes_paused: true, retention_days: null });
    await goTo(page, 'Settings');
    await page.getByRole('checkbox', { name: 'Pause all actions', checked: true }).uncheck();
    await press(page, 'Save settings');
    await eventually(async () => expect((await api.get('/v1/project')).writes_paused).toBe(false));
    expect(await api.get('/v1/project')).not.toHaveProperty('retention_days');
  });

  test("rules on a built-in tool's prepared amount show as they are, and can be edited", async () => {
    const api = await product.project();
    const rules = (at_most: number) => ({
      require_approval: true,
      auto_approve_when: [{ argument: 'amount', at_most }],
      rate_limits: [{ max: 500, sum: 'amount' }],
    });
    await api.patch('/v1/tools/place_order', { policy: rules(50) });
    const page = await open(api, 'tools/open/place_order');
    expect(await page.getByLabel('Counting').inputValue()).toBe('amount');
    await fill(page, { 'At most': '20' });
    await press(page, 'Save rules');
    await sees(page, 'The rules apply');
    expect((await api.get('/v1/tools/place_order')).policy).toMatchObject(rules(20));
  });

  test('saving a tool or an agent keeps its secrets, and what the form has no field for', async () => {
    const refund = {
      ...product.refundTool(
        { required_approvers: 2 },
        {
          auth: { type: 'bearer', token: 'shop-secret' },
          headers: { 'X-Key': 'header-secret' },
          body: { order: { id: '{{ order_id }}' }, notify: true },
        },
      ),
      parameters: [{ name: 'order_id', required: true, enum: ['A1'] }],
    };
    const api = await product.project({
      tools: { refund },
      agent: {
        tools: ['refund'],
        tool_descriptions: { refund: 'Gently' },
        handoff: { url: product.shop.url, secret: 'kept' },
      },
    });
    const before = [await api.get('/v1/tools/refund'), await api.get('/v1/agents/support')];
    const page = await open(api, 'tools/open/refund?tab=definition');
    await fill(page, { Title: 'Pay back' });
    await press(page, 'Save tool');
    await page.getByRole('heading', { name: 'Pay back' }).waitFor();
    await goTo(page, 'Agents');
    await press(page, 'Edit support');
    await fill(page, { Name: 'Fern' });
    await press(page, 'Save agent');
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    expect(await api.get('/v1/tools/refund')).toEqual({ ...before[0], title: 'Pay back' });
    expect(await api.get('/v1/agents/support')).toEqual({ ...before[1], name: 'Fern' });
    await api.post('/v1/tools/refund/test', { arguments: { order_id: 'A1' }, send: true });
    expect(product.shop.requests).toMatchObject([
      { headers: { authorization: 'Bearer shop-secret', 'x-key': 'header-secret' } },
    ]);

    await press(page, 'New agent');
    await fill(page, { ID: 'support', Name: 'Usurper' });
    await press(page, 'Save agent');
    await page.locator('input:invalid:focus').waitFor();
    expect((await api.get('/v1/agents/support')).name).toBe('Fern');
  });

  test('tools come from an integration and an MCP server, and are switched, held and deleted', async () => {
    const api = await product.project();
    const server = new PlainServer(product.shop);
    const page = await open(api, 'tools?tab=integrations');
    const dialog = page.getByRole('dialog');
    await press(page, 'New connection');
    await page.getByLabel('Service').selectOption('Chargebee');
    await fill(dialog, {
      ID: 'billing',
      Site: 'fern',
      'API key': 'key_1234',
      'Other address': product.shop.url,
    });
    await press(dialog, 'Save connection');
    await press(page, 'Tools');
    await press(dialog, 'Add billing_refund_invoice');
    await sees(page, 'Give billing_refund_invoice to an agent');
    await press(dialog, 'Close');

    await openTab(page, 'MCP servers');
    await press(page, 'New server');
    await fill(dialog, { ID: 'shop', URL: server.url });
    await press(dialog, 'Save server');
    await press(page, 'Tools');
    await dialog.getByRole('button', { name: /^Add/ }).click();
    await sees(dialog, 'Open');
    server.tools = [listed('refund', { description: 'Now it also emails.' })];
    await press(dialog, 'Ask the server again');
    await sees(dialog, 'Now it also emails.');
    await press(dialog, 'Accept the change');
    await sees(page, 'Accepted.');
    await press(dialog, 'Close');
    await press(page, 'Delete shop');
    await press(dialog, 'Delete');
    await dialog.getByLabel('Go ahead anyway').check();
    await press(dialog, 'Delete');
    await sees(page, 'There is no server yet');

    await openTab(page, 'Built in');
    await page.getByRole('switch', { name: 'Add label' }).press('Space');
    await page.getByRole('switch', { name: 'Add label', checked: false }).waitFor();
    expect((await api.get('/v1/tools/add_label')).policy.enabled).toBe(false);
    expect(await api.get('/v1/tools/billing_refund_invoice')).toMatchObject({
      connection: 'billing',
      operation: 'refund_invoice',
    });
  });

  test('an uploaded draft is found only once it is approved, and products are imported and edited', async () => {
    const api = await product.project();
    const page = await open(api, 'knowledge?tab=drafts');
    const dialog = page.getByRole('dialog');
    await press(page, 'Upload files');
    await dialog
      .getByLabel('Files')
      .setInputFiles(file('returns.md', '# Returns\n\nSend kettles back within 30 days.'));
    await dialog.getByLabel('as drafts').check();
    await press(dialog, 'Upload');
    await press(page, 'Review');
    expect((await api.get('/v1/knowledge/search?q=kettles')).data).toEqual([]);
    await dialog.getByLabel('Approved').check();
    await press(dialog, 'Save article');
    await sees(page, 'Nothing to review');
    await openTab(page, 'Try a search');
    await fill(page, { Question: 'kettles' });
    await sees(page, 'within 30 days');

    await goTo(page, 'Products and orders');
    await press(page, 'Import CSV');
    await dialog
      .getByLabel('File')
      .setInputFiles(file('tea.csv', 'sku,name,price,currency,stock\nT/1,Sencha,12.50,EUR,4'));
    await press(dialog, 'Import');
    await press(page, 'Edit Sencha');
    await api.put('/v1/products/T%2F1', { name: 'Sencha', price: 12.5, currency: 'EUR', stock: 3 });
    await fill(dialog, { Price: '13.50' });
    await press(dialog, 'Save product');
    await sees(page, '13.50 EUR');
    expect(await api.get('/v1/products/T%2F1')).toMatchObject({ price: 13.5, stock: 3 });
  });

  test('settings are saved, a key is shown once, and rotating your own leaves you signed in', async () => {
    const api = await product.project();
    const page = await open(api, 'settings');
    const dialog = page.getByRole('dialog');
    await page.getByLabel('Pause all actions').check();
    await press(page, 'Add period');
    await press(page, 'Save settings');
    await sees(page, 'Saved.');
    expect(await api.get('/v1/project')).toMatchObject({
      writes_paused: true,
      business_hours: { weekly: { monday: [{ open: '09:00', close: '17:00' }] } },
    });

    await openTab(page, 'Channels');
    await press(page, 'New channel');
    await dialog.getByLabel('Kind').selectOption('WhatsApp');
    await dialog.getByLabel('Agent').selectOption('Support');
    await fill(dialog, {
      ID: 'wa',
      'Phone number ID': '123',
      'Access token': 'a',
      'App secret': 'b',
      'Verify token': 'c',
    });
    await press(dialog, 'Save channel');
    await sees(page, 'Give Meta this callback URL');

    await openTab(page, 'Keys');
    await press(page, 'Rotate admin');
    await dialog.getByLabel('The old secret works').selectOption('0');
    await press(dialog, 'Make a new secret');
    const renewed = new Api(api.baseUrl, await dialog.getByLabel('Key', { exact: true }).inputValue());
    await press(dialog, 'Done');
    expect((await renewed.get('/v1/me')).role).toBe('admin');
    await goTo(page, 'Approvals');
    await sees(page, 'Actions are paused');
  });

  test('a simulation is written and run, and its failure says what was expected', async () => {
    const page = await open(await refundDesk(product), 'playground?tab=simulations');
    const dialog = page.getByRole('dialog');
    await press(page, 'New simulation');
    await dialog.getByLabel('Agent *').selectOption('Support');
    await fill(dialog, { ID: 'no-refunds', Message: 'refund A1' });
    await press(dialog, 'Add forbidden call');
    await dialog.getByLabel('Tool *').selectOption('Refund order');
    await press(dialog, 'Save simulation');
    await press(page, 'Run');
    await sees(page.getByRole('row', { name: 'no-refunds' }), 'Expected');
    await follow(page, 'All runs');
    await sees(page, '0 of 1 passed, 1 failed');
  });
});
