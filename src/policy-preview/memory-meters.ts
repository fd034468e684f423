import { Decimal } from 'decimal.js';
import type { Charge } from '../limits/charges.js';
import type { Bound } from '../limits/meters.js';

interface Reading {
  at: number;
  total: Decimal;
}

const NOTHING = new Decimal(0);

/** `addWithin` without the database, on a clock that the caller sets and never turns back. */
export class MemoryMeters {
  private readonly readings = new Map<string, Reading[]>();

  /** Adds the amounts, unless that would exceed a bound. Only the meters in `kept` can ever be asked about. */
  addWithin({ additions, bounds }: Charge, at: number, kept: Bound[] = bounds): boolean {
    const fits = bounds.every((bound) =>
      this.used(bound, at)
        .plus(additions.get(bound.meter) ?? 0)
        .lte(bound.max),
    );
    if (!fits) return false;
    for (const meter of new Set(kept.map((bound) => bound.meter))) {
      const amount = additions.get(meter);
      if (!amount) continue;
      const readings = this.readings.getOrInsert(meter, []);
      readings.push({ at, total: (readings.at(-1)?.total ?? NOTHING).plus(amount) });
    }
    return true;
  }

  private used({ meter, windowSeconds }: Bound, at: number): Decimal {
    const readings = this.readings.get(meter) ?? [];
    const outside = countUpTo(readings, at - (windowSeconds ?? Infinity) * 1000);
    return (readings.at(-1)?.total ?? NOTHING).minus(readings[outside - 1]?.total ?? NOTHING);
  }
}

/** How many of the items, which are in time order, lie at or before `time`. */
export function countUpTo(items: { at: number }[], time: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.at ?? Infinity) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}
