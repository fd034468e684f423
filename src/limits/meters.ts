import type { Transaction } from '../platform/database/sql.js';

/** At most `max` on a meter within a sliding window. Without a window, over all time. */
export interface Bound {
  meter: string;
  max: number;
  windowSeconds: number | null;
}

export interface Exceeded {
  /** The bound's place in the list. */
  index: number;
  /** When the amounts would fit, or null when they never will. */
  freeAt: Date | null;
}

/**
 * Adds the amounts to their meters, unless that would exceed a bound. The caller holds a lock on the meters.
 *
 * A meter is a list of running totals. An amount fits once the reading that first reached the excess
 * (total + amount - max) has left the window, so a check is two index look-ups however long the history.
 */
export async function addWithin(
  tx: Transaction,
  amounts: Map<string, number>,
  bounds: Bound[],
): Promise<Exceeded | undefined> {
  if (amounts.size === 0) return undefined;
  return tx.first<Exceeded>`
    WITH next AS (
      SELECT meter, amount, amount + coalesce((SELECT max(total) FROM meter_readings r WHERE r.meter = a.meter), 0) AS total
      FROM unnest(${[...amounts.keys()]}::text[], ${[...amounts.values()]}::numeric[]) AS a (meter, amount)
    ), over AS (
      SELECT n::integer - 1 AS index, make_interval(secs => seconds) + (
        SELECT at FROM meter_readings r WHERE r.meter = b.meter AND r.total >= next.total - b.max ORDER BY r.total LIMIT 1
      ) AS "freeAt"
      FROM unnest(
        ${bounds.map((bound) => bound.meter)}::text[], ${bounds.map((bound) => bound.max)}::numeric[],
        ${bounds.map((bound) => bound.windowSeconds)}::float8[]
      ) WITH ORDINALITY AS b (meter, max, seconds, n) JOIN next USING (meter)
      WHERE next.total > b.max
    ), exceeded AS (
      SELECT * FROM over WHERE "freeAt" IS NULL OR "freeAt" > statement_timestamp()
    ), added AS (
      INSERT INTO meter_readings (meter, at, total)
      SELECT meter, statement_timestamp(), total FROM next WHERE amount > 0 AND NOT EXISTS (TABLE exceeded)
    )
    SELECT * FROM exceeded ORDER BY "freeAt" DESC NULLS FIRST LIMIT 1`;
}
