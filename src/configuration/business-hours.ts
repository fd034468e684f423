/** Weekly opening hours and the arithmetic on them, as pure functions. */
import { DateTime } from 'luxon';
import { z } from 'zod';
import { after, DAY_MS } from '../platform/time.js';

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
/** However few hours are open, counting them ends after this long. */
const HORIZON_MS = 366 * DAY_MS;

const timeSchema = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'must be a time such as "09:00"');

const daySchema = z
  .array(
    z
      .strictObject({ open: timeSchema, close: timeSchema })
      .refine(({ open, close }) => open < close, 'must close after it opens; split a night shift at "24:00"'),
  )
  .max(12)
  .refine(
    (shifts) => shifts.every(({ open }, index) => open >= (shifts[index - 1]?.close ?? open)),
    'must be in order and must not overlap',
  );

export const businessHoursSchema = z.strictObject({
  weekly: z
    .partialRecord(z.enum(WEEKDAYS), daySchema)
    .refine((week) => Object.values(week).flat().length > 0, 'must be open at some time'),
  closed_dates: z.array(z.iso.date()).max(1000).default([]),
});
export type BusinessHours = z.output<typeof businessHoursSchema>;

/** A project's settings are one. Without `business_hours` it is always open. */
export interface Calendar {
  timezone: string;
  business_hours?: BusinessHours;
}

export interface Period {
  start: Date;
  end: Date;
}

/** The open parts of `within`, in order. Hours are wall-clock times, so they follow daylight saving. */
export function* openPeriods(
  { timezone: zone, business_hours }: Calendar,
  within: Period,
): Generator<Period> {
  if (!business_hours) {
    yield within;
    return;
  }
  const { weekly, closed_dates } = business_hours;
  let reached = Number(within.start);
  const first = DateTime.fromJSDate(within.start, { zone }).startOf('day');
  for (let day = first; day.toJSDate() < within.end; day = day.plus({ days: 1 }).startOf('day')) {
    const date = day.toISODate() ?? '';
    if (closed_dates.includes(date)) continue;
    const at = (time: string): number => DateTime.fromISO(`${date}T${time}`, { zone }).toMillis();
    for (const { open, close } of weekly[WEEKDAYS[day.weekday - 1] as (typeof WEEKDAYS)[number]] ?? []) {
      const start = Math.max(at(open), reached);
      const end = Math.min(at(close), Number(within.end));
      if (start >= end) continue;
      reached = end;
      yield { start: new Date(start), end: new Date(end) };
    }
  }
}

/** The time at which `ms` of open hours have passed since `from`. */
export function afterOpenTime(calendar: Calendar, from: Date, ms: number): Date {
  const horizon = after(from, HORIZON_MS);
  let leftMs = ms;
  for (const { start, end } of openPeriods(calendar, { start: from, end: horizon })) {
    const openMs = Number(end) - Number(start);
    if (leftMs <= openMs) return after(start, leftMs);
    leftMs -= openMs;
  }
  return horizon;
}
