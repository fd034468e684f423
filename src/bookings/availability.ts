import { Injectable } from '@nestjs/common';
import type { Period } from '../configuration/business-hours.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { callNamed } from '../errands/linked.js';
import type { Refusal } from '../executions/tool.js';
import { Connections } from '../integrations/connections.js';
import { busyTimes } from '../integrations/vendors/google-calendar/calendar.js';
import { googleCalendar } from '../integrations/vendors/google-calendar/google-calendar.js';
import { isRefused } from '../payments/holds.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { MINUTE_MS } from '../platform/time.js';
import { SERVICES, type Service } from './service.resource.js';
import { localTime, overlap, placesLeft, slotsOn, type Taken } from './slots.js';

export interface Wish {
  service: string;
  /** A local time, with or without its offset. */
  start: string;
  guests: number;
  /** The booking that is being moved, which does not stand in its own way. */
  moving?: string;
}

export interface Fit {
  service: Service;
  slot: Period;
}

const UNAVAILABLE: Refusal = {
  code: 'slot_unavailable',
  text: 'Not done: that time is not available for this many guests. Offer one from check_availability.',
};
const UNKNOWN_SERVICE: Refusal = {
  code: 'unknown_service',
  text: 'There is no such service. Call check_availability without arguments to list them.',
};

/** Opening hours and capacity are ours to judge. The calendar only adds when the business is busy otherwise. */
@Injectable()
export class Availability {
  constructor(
    private readonly db: Database,
    private readonly connections: Connections,
  ) {}

  async on(
    project: ProjectConfig,
    slug: string,
    date: string,
  ): Promise<{ start: string; places: number }[] | Refusal> {
    const service = project.get(SERVICES, slug);
    if (!service) return UNKNOWN_SERVICE;
    const slots = slotsOn(date, project.settings, service, new Date());
    const [first, last] = [slots[0], slots.at(-1)];
    if (!first || !last) return [];
    const day = { start: first.start, end: last.end };
    const [busy, taken] = await Promise.all([
      this.busy(project, day),
      takenIn(this.db, project, { service: slug }, day),
    ]);
    if (isRefused(busy)) return busy;
    return slots
      .filter((slot) => !busy.some((period) => overlap(period, slot)))
      .map((slot) => ({
        start: localTime(slot.start, project.settings.timezone),
        places: placesLeft(slot, service.capacity, taken),
      }))
      .filter(({ places }) => places > 0);
  }

  /** By our own records alone. Under `lockHolds`, the answer holds until the transaction ends. */
  async fit(sql: Sql, project: ProjectConfig, wish: Wish): Promise<Fit | Refusal> {
    const service = project.get(SERVICES, wish.service);
    if (!service) return UNKNOWN_SERVICE;
    if (wish.guests > service.max_guests)
      return {
        code: 'too_many_guests',
        text: `Not done: one booking is for ${service.max_guests} guests at most.`,
      };
    const slot = slotsOn(wish.start.slice(0, 10), project.settings, service, new Date()).find(({ start }) =>
      localTime(start, project.settings.timezone).startsWith(wish.start),
    );
    const hasRoom =
      slot && placesLeft(slot, service.capacity, await takenIn(sql, project, wish, slot)) >= wish.guests;
    return hasRoom ? { service, slot } : UNAVAILABLE;
  }

  /** Asks the calendar too, so no lock may be held around it. */
  async check(project: ProjectConfig, wish: Wish): Promise<Fit | Refusal> {
    const fit = await this.fit(this.db, project, wish);
    if (isRefused(fit)) return fit;
    const busy = await this.busy(project, fit.slot);
    if (isRefused(busy)) return busy;
    return busy.some((period) => overlap(period, fit.slot)) ? UNAVAILABLE : fit;
  }

  private async busy(project: ProjectConfig, { start, end }: Period): Promise<Period[] | Refusal> {
    const calendar = { vendor: googleCalendar, project, slug: project.settings.calendar_connection };
    const called = await callNamed(this.connections, calendar, 'read', (api) =>
      busyTimes(api, { start: start.toISOString(), end: end.toISOString() }),
    );
    if (called.kind === 'succeeded')
      return called.value.map((span) => ({ start: new Date(span.start), end: new Date(span.end) }));
    return {
      code: called.code,
      text: called.text,
      retryAfterMs: called.kind === 'failed' ? undefined : MINUTE_MS,
    };
  }
}

async function takenIn(
  sql: Sql,
  project: ProjectConfig,
  { service, moving }: Pick<Wish, 'service' | 'moving'>,
  { start, end }: Period,
): Promise<Taken[]> {
  return sql.rows<Taken>`
    SELECT starts_at AS start, ends_at AS "end", sum(guests)::integer AS guests FROM bookings
    WHERE project_id = ${project.id} AND service = ${service} AND status IN ('held', 'confirmed')
      AND ends_at > ${start} AND starts_at < ${end} AND id IS DISTINCT FROM ${moving}
    GROUP BY starts_at, ends_at`;
}
