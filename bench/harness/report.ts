import { CONTENDERS } from './contender.js';
import type { Figures } from './statistics.js';

export interface Target {
  /** What `value` is, such as "x the plugin's". */
  unit: string;
  /** Undefined when a contender that it needs was left out. */
  value: number | undefined;
  bound: 'at least' | 'at most';
  limit: number;
}

export interface Finding {
  measure: string;
  figures: Figures;
  targets?: Target[];
}

export const ratio = (over?: number, under?: number): number | undefined =>
  over === undefined || under === undefined ? undefined : over / under;

export const atLeast = (limit: number, unit: string, value?: number): Target => ({
  bound: 'at least',
  limit,
  unit,
  value,
});
export const atMost = (limit: number, unit: string, value?: number): Target => ({
  bound: 'at most',
  limit,
  unit,
  value,
});

export const format = (value: number): string =>
  value.toLocaleString(
    'en',
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

export function verdict({ unit, value, bound, limit }: Target): string | undefined {
  if (value === undefined) return undefined;
  const met = bound === 'at least' ? value >= limit : value <= limit;
  return `${met ? 'met' : 'MISSED'}: ${format(value)}${unit} (${bound} ${format(limit)})`;
}

/** Markdown that also reads well in a terminal. */
export function table(header: string[], rows: string[][]): string {
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`)
    .join('\n');
}

export function findingsTable(findings: Finding[]): string {
  const names = CONTENDERS.filter((name) => findings.some(({ figures }) => name in figures));
  const rows = findings.flatMap(({ measure, figures, targets = [] }) => {
    const cells = names.map((name) => (figures[name] === undefined ? '' : format(figures[name])));
    const [first = '', ...others] = targets.flatMap((target) => verdict(target) ?? []);
    return [[measure, ...cells, first], ...others.map((other) => ['', ...names.map(() => ''), other])];
  });
  return table(['Measure', ...names, 'Target'], rows);
}

export const progress = (text: string): void => console.error(`==> ${text}`);
