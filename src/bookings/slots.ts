/** When a service can be booked, as pure functions. */
import { DateTime } from 'luxon';
import { openPeriods, type Calendar, type Period } from '../configuration/business-hours.js';
import { after, DAY_MS, MINUTE_MS } from '../platform/time.js';
import type { Service } from './service.resource.js';

export type Taken = Period & { guests: number };

/** The offset tells apart the two times that look alike when the clocks go back. */
export function localTime(time: Date, zone: string): string {
  return DateTime.fromJSDate(time, { zone }).toFormat("yyyy-MM-dd'T'HH:mmZZ");
}

/** The slots of one local date. They are counted from each opening, and end by closing time. */
export function slotsOn(date: string, calendar: Calendar, service: Service, now: Date): Period[] {
  const midnight = DateTime.fromISO(date, { zone: calendar.timezone });
  if (!midnight.isValid) return [];
  const day = { start: midnight.toJSDate(), end: midnight.plus({ days: 1 }).startOf('day').toJSDate() };
  const lengthMs = service.duration_minutes * MINUTE_MS;
  const stepMs = (service.interval_minutes ?? service.duration_minutes) * MINUTE_MS;
  const [soonest, latest] = [
    after(now, service.notice_minutes * MINUTE_MS),
    after(now, service.days_ahead * DAY_MS),
  ];
  const slots: Period[] = [];
  for (const open of openPeriods(calendar, day)) {
    for (let start = open.start; after(start, lengthMs) <= open.end; start = after(start, stepMs)) {
      if (start >= soonest && start <= latest) slots.push({ start, end: after(start, lengthMs) });
    }
  }
  return slots;
}

export function overlap(a: Period, b: Period): boolean {
  return a.start < b.end && b.start < a.end;
}

/** At the slot's fullest moment, which is its own start or that of a booking within it. */
export function placesLeft(slot: Period, capacity: number, taken: Taken[]): number {
  const during = taken.filter((booking) => overlap(booking, slot));
  const guestsAt = (time: number): number =>
    during.reduce(
      (sum, { start, end, guests }) => sum + (Number(start) <= time && time < Number(end) ? guests : 0),
      0,
    );
  const moments = new Set(during.map(({ start }) => Math.max(Number(start), Number(slot.start))));
  return Math.max(capacity - Math.max(0, ...[...moments].map(guestsAt)), 0);
}
