export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function after(time: Date, ms: number): Date {
  return new Date(time.getTime() + ms);
}

export function earliest(...times: Date[]): Date {
  return new Date(Math.min(...times.map(Number)));
}

/** Doubles with each failure up to `maxMs`. The jitter spreads out work that failed together. */
export function backoffMs(failures: number, firstMs: number, maxMs: number): number {
  return Math.min(firstMs * 2 ** (failures - 1), maxMs) * (0.5 + Math.random() / 2);
}
