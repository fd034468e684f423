import { afterEach, expect } from '@jest/globals';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { Api } from './api.js';
import { useBrowser } from './browser.js';

/** Opens the console by a sign-in link. A test fails if a page threw, broke its policy or called another host. */
export function useConsole() {
  const newPage = useBrowser();
  const faults: string[] = [];
  afterEach(() => expect(faults.splice(0)).toEqual([]));

  return async function open({ baseUrl, key }: Api, path = '', options?: BrowserContextOptions) {
    const page = await newPage(options);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      const isRefusedRequest = message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !isRefusedRequest) faults.push(message.text());
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== baseUrl()) faults.push(`Called ${request.url()}`);
    });
    await page.goto(`${baseUrl()}/console/${path}${key ? `#key=${key}` : ''}`);
    return page;
  };
}

type Scope = Page | Locator;

export const press = (scope: Scope, name: string) => scope.getByRole('button', { name, exact: true }).click();
export const follow = (scope: Scope, name: string) => scope.getByRole('link', { name, exact: true }).click();
export const sees = (scope: Scope, text: string | RegExp) =>
  scope.getByText(text).filter({ visible: true }).first().waitFor();
export const goTo = (page: Page, section: string) =>
  page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: section }).click();

/** Fills fields by their labels, to which a required one adds a star. */
export async function fill(scope: Scope, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await scope.getByLabel(new RegExp(`^${label}( \\*)?$`)).fill(value);
  }
}

export const openTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();
