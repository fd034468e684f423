import type { Schemas } from '../api/client.js';

const NONE = '–';

/** A code such as `pending_approval`, as "Pending approval". */
export function inWords(code: string): string {
  const words = code
    .replaceAll(/[_.]/g, ' ')
    .replaceAll(/\b(id|url|api|http|mcp|oauth)\b/g, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const choices = (codes: readonly string[]): { value: string; label: string }[] =>
  codes.map((value) => ({ value, label: inWords(value) }));

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString()} ${noun}${amount === 1 ? '' : 's'}`;

export const percent = (share: number | null): string =>
  share?.toLocaleString(undefined, { style: 'percent', maximumFractionDigits: 1 }) ?? NONE;

/** Never rounds, and never throws on a currency that a tool made up. */
export function money(amount?: number | null, currency?: string | null): string {
  if (typeof amount !== 'number') return NONE;
  const figure = amount.toLocaleString(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 8 });
  return `${figure} ${currency?.toUpperCase() ?? ''}`.trim();
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

export function duration(ms: number | null | undefined): string {
  if (typeof ms !== 'number') return NONE;
  const [unit, size] = UNITS.find(([, each]) => ms >= each) ?? ['millisecond', 1];
  return (ms / size).toLocaleString(undefined, {
    style: 'unit',
    unit,
    maximumFractionDigits: size > 1 ? 1 : 0,
  });
}

export function relativeTime(ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => Math.abs(ms) >= each) ?? ['second', 1000];
  if (unit === 'second') return ms > 5000 ? 'in under a minute' : 'just now';
  return new Intl.RelativeTimeFormat('en').format(Math.round(ms / size), unit);
}

export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value, null, 2);

export const customerName = ({ name, email, phone, external_id }: Partial<Schemas['Customer']>): string =>
  name ?? email ?? phone ?? external_id ?? 'Anonymous';
