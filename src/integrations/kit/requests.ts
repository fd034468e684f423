import { notFound } from './vendor-error.js';

const MAX_PAGES = 5;

/** A path in which each value stays one segment: path`/orders/${id}`. */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return parts.reduce((whole, part, index) => {
    const value = String(values[index - 1]);
    if (/^\.{0,2}$/.test(value)) notFound();
    return whole + encodeURIComponent(value.toWellFormed()) + part;
  });
}

/** Flattens nested values with brackets, as in `line_items[0][quantity]=1`. Undefined is left out. */
export function toParams(fields: object, params = new URLSearchParams(), parent?: string): URLSearchParams {
  for (const [name, value] of Object.entries(fields) as [string, string | object | null | undefined][]) {
    const key = parent === undefined ? name : `${parent}[${name}]`;
    if (typeof value === 'object' && value !== null) toParams(value, params, key);
    else if (value !== undefined) params.append(key, value ?? '');
  }
  return params;
}

/**
 * Follows pages until there are `wanted` items or no more. `fetchPage` gets the previous page's `next`, and may
 * filter its items. A few pages at most, since a customer is waiting.
 */
export async function collect<Item, Cursor>(
  wanted: number,
  fetchPage: (cursor: Cursor | undefined) => Promise<{ items: Item[]; next: Cursor | null | undefined }>,
): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: Cursor | undefined;
  for (let page = 1; page <= MAX_PAGES && all.length < wanted; page++) {
    const { items, next } = await fetchPage(cursor);
    all.push(...items);
    if (next === undefined || next === null) break;
    cursor = next;
  }
  return all.slice(0, wanted);
}

export function fromUnixSeconds(seconds: number | null | undefined): string | undefined {
  return seconds ? new Date(seconds * 1000).toISOString() : undefined;
}

/** Text as one value in a vendor's search language. */
export function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** The query of a vendor's link to its next page. The link is not followed, so no key can go to another host. */
export function queryOf(link: string | null | undefined): Record<string, string> | undefined {
  return link ? Object.fromEntries(new URL(link).searchParams) : undefined;
}
