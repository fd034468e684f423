import { expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import { accessibilityFaults, describeWithBrowser, PHONE } from '../support/browser.js';
import { fill, press, sees, useConsole } from '../support/console.js';
import { useProduct, verified } from '../support/product.js';
import { askForRefund, refundDesk } from '../support/refund-desk.js';

const product = useProduct();

describeWithBrowser('approvals in the console', () => {
  const open = useConsole();

  test('a key signs in, stays out of reach of scripts, and signs out', async () => {
    const api = await refundDesk(product);
    const page = await open(new Api(api.baseUrl));
    await fill(page, { 'Your personal key': 'cs_wrong' });
    await press(page, 'Sign in');
    await sees(page, "This is no project's key");
    expect(await accessibilityFaults(page)).toEqual([]);

    await fill(page, { 'Your personal key': api.key! });
    await press(page, 'Sign in');
    await sees(page, 'Nothing is waiting');
    await page.reload();
    await sees(page, 'Nothing is waiting');
    expect(await page.evaluate('document.cookie + localStorage.length + sessionStorage.length')).toBe('00');

    await press(page, 'Sign out');
    await sees(page, 'Sign in to Countersign');
    expect(await page.context().cookies()).toEqual([]);
  });

  test('a request appears by itself, and is approved by keyboard alone', async () => {
    const api = await refundDesk(product);
    const page = await open(await api.withRole('manager', 'Maya'));
    await sees(page, 'Nothing is waiting');
    expect(page.url()).not.toContain('key=');
    const first = await askForRefund(api, 'A1');
    const second = await askForRefund(api, 'A2');
    await sees(page, 'refund A2');

    await page.getByRole('article').first().focus();
    await page.keyboard.press('j');
    await page.keyboard.press('a');
    await page.getByRole('dialog').locator('button[type=submit]:focus').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await sees(page, 'Approved.');

    expect(await api.get(second.path)).toMatchObject({ status: 'approved', decided_by: { name: 'Maya' } });
    expect(await api.get(first.path)).toMatchObject({ status: 'pending' });
    await second.chat.replies(2);
  });

  test('on a phone it warns of a duplicate and a deadline, and says who decided first', async () => {
    const api = await refundDesk(product, { approval_timeout_seconds: 1800 });
    const earlier = await askForRefund(api, 'A1', verified('ada@example.com'));
    await earlier.chat.decide('approve');
    await earlier.chat.replies(2);
    const { chat, path } = await askForRefund(api, 'A1', verified('ada@example.com'));

    const page = await open(api, '', PHONE);
    await sees(page, 'Possible duplicate');
    await sees(page, 'The deadline is near');
    await press(page, 'Approve');
    await (await api.withRole('manager', 'Noor')).post(`${path}/deny`);
    await sees(page.getByRole('dialog'), 'Denied by Noor');
    await chat.replies(2);
  });

  test('an emptied later page does not say that nothing is waiting', async () => {
    const api = await refundDesk(product);
    await Promise.all(Array.from({ length: 25 }, () => askForRefund(api)));
    const last = await askForRefund(api, 'LAST');
    const page = await open(api);
    await press(page, 'Next');
    await sees(page, 'refund LAST');
    await api.post(`${last.path}/deny`);
    await sees(page, 'Nothing is left on this page');
    await press(page, 'Previous');
    await sees(page, 'refund A1');
  });

  test('a hidden value is shown only on request, and the look is audited', async () => {
    const api = await refundDesk(product);
    const { approval } = await askForRefund(api, '4242424242424242');
    const page = await open(api);
    await sees(page, 'Reveal hidden values');
    expect(await page.content()).not.toContain('4242424242424242');
    expect(await api.list('/v1/audit?action=execution.viewed')).toEqual([]);

    await press(page, 'Reveal hidden values');
    await sees(page, '4242424242424242');
    expect(await api.list('/v1/audit?action=execution.viewed')).toMatchObject([
      { subject: approval.execution_id },
    ]);
  });

  test('revoking a key sends its open console back to the sign-in', async () => {
    const api = await refundDesk(product);
    const { id, key } = await api.post('/v1/keys', { name: 'Maya', role: 'manager' });
    const page = await open(new Api(api.baseUrl, key));
    await sees(page, 'Nothing is waiting');
    await api.delete(`/v1/keys/${id}`);
    await sees(page, 'Sign in to Countersign');
  });
});
