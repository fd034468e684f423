import { createRequire } from 'node:module';
import { afterAll, afterEach, beforeAll, describe } from '@jest/globals';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import which from 'which';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];
const executablePath =
  process.env.COUNTERSIGN_TEST_BROWSER ??
  NAMES.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);

/** The browser is to talk to the servers under test and to nobody else. */
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** Skips visibly without a browser, unless COUNTERSIGN_TEST_BROWSER says where it must be, as CI does. */
export function describeWithBrowser(title: string, body: () => void) {
  if (executablePath) describe(title, body);
  else {
    process.stderr.write(
      `Skipped "${title}": no browser was found. Install Chromium, or set COUNTERSIGN_TEST_BROWSER.\n`,
    );
    describe.skip(title, body);
  }
}

/** Runs Chromium for one `describeWithBrowser`. Each page has its own cookies, and closes after its test. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: QUIET });
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser.close());

  return async function newPage(options?: BrowserContextOptions) {
    const context = await browser.newContext({ reducedMotion: 'reduce', locale: 'en-US', ...options });
    context.setDefaultTimeout(30_000);
    return context.newPage();
  };
}

/** What axe finds wrong with the page as it stands, one line for each element. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  const axe: typeof import('axe-core') = createRequire(import.meta.url)('axe-core');
  // Evaluated, since a content security policy would refuse a script tag.
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<import('axe-core').AxeResults>(
    "axe.run({ resultTypes: ['violations'] })",
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
