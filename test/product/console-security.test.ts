import { expect, test } from '@jest/globals';
import { describeWithBrowser, useBrowser } from '../support/browser.js';
import { sees } from '../support/console.js';
import { useProduct } from '../support/product.js';

const product = useProduct();

describeWithBrowser("the console's defences", () => {
  const newPage = useBrowser();

  async function signedIn() {
    const api = await product.project();
    const page = await newPage();
    await page.goto(`${product.server.url}/console#key=${api.key}`);
    await sees(page, 'Nothing is waiting');
    return { api, page };
  }

  test('its policy lets in no markup, inline script or other host', async () => {
    const { page } = await signedIn();
    await expect(page.evaluate(`document.body.innerHTML = '<b>x</b>'`)).rejects.toThrow('TrustedHTML');
    await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow();
    await expect(page.addStyleTag({ content: 'body { display: none }' })).rejects.toThrow(
      'Content Security Policy',
    );
    await expect(page.evaluate(`fetch('${product.shop.url}', { mode: 'no-cors' })`)).rejects.toThrow(
      'Failed to fetch',
    );
    expect(product.shop.requests).toEqual([]);
  });

  test('a page on another port, which gets the cookie sent, can neither act nor frame it', async () => {
    const { api, page } = await signedIn();
    const chat = await api.chat();
    const takeover = `${product.server.url}${chat.path}/takeover`;
    product.shop.respond(() => ({
      headers: { 'content-type': 'text/html' },
      text: `<iframe src="${product.server.url}/console/"></iframe>`,
    }));
    const framing = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
    await page.goto(product.shop.url);
    await framing;

    const withHeader = `fetch('${takeover}', { method: 'POST', credentials: 'include', headers: { 'X-Countersign-Console': '1' } })`;
    await expect(page.evaluate(withHeader)).rejects.toThrow('Failed to fetch');
    const [plain] = await Promise.all([
      page.waitForResponse(
        (response) => response.url() === takeover && response.request().method() === 'POST',
      ),
      page.evaluate(`navigator.sendBeacon('${takeover}')`),
    ]);
    expect(plain.status()).toBe(403);
    expect(await chat.get()).toMatchObject({ status: 'active' });
  });
});
