import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { ProjectConfig } from '../configuration/project-config.js';
import { connectionTo } from '../errands/linked.js';
import type { LocalOutcome, Refusal } from '../executions/tool.js';
import { formatMoney } from '../integrations/kit/money.js';
import { googleCalendar } from '../integrations/vendors/google-calendar/google-calendar.js';
import { failure, isRefused, success } from '../payments/holds.js';
import { NO_PAYMENTS, takesPayments } from '../payments/payments.js';
import { Database } from '../platform/database/database.js';
import { labelSchema } from '../platform/http/validation.js';
import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { defineBuiltin } from '../tools/builtin/define-builtin.js';
import { optionalText } from '../tools/builtin/optional-text.js';
import { Availability } from './availability.js';
import type { Booking } from './booking.entity.js';
import { Bookings, depositFor, wishToMove } from './bookings.js';
import { SERVICES } from './service.resource.js';
import { localTime } from './slots.js';

const start = z
  .string()
  .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d([+-]\d\d:\d\d)?$/, 'must be a local time such as 2030-05-17T14:00+02:00')
  .describe('Exactly as check_availability gave it');
const reference = z.string().max(100).describe('From list_bookings');

export function hasCalendar(project: ProjectConfig): boolean {
  return connectionTo(googleCalendar, project, project.settings.calendar_connection) !== undefined;
}

function show(
  { settings }: ProjectConfig,
  { reference, service, status, guests, starts_at }: Booking,
): object {
  const next =
    status === 'held' ? 'It is released unless its deposit is paid soon. Call take_payment.' : undefined;
  return { reference, service, status, guests, start: localTime(starts_at, settings.timezone), next };
}

function outcomeOf(project: ProjectConfig, result: Booking | Refusal): LocalOutcome {
  return isRefused(result) ? failure(result) : success(show(project, result));
}

function servicesOf(project: ProjectConfig): object[] {
  return [...project.all(SERVICES)].map(([service, { name, description, duration_minutes, deposit }]) => ({
    service,
    name,
    description,
    duration_minutes,
    deposit: deposit && `${formatMoney(deposit)} for each ${deposit.per}`,
  }));
}

@Injectable()
export class BookingTools {
  constructor(
    private readonly db: Database,
    private readonly availability: Availability,
    private readonly bookings: Bookings,
  ) {}

  all(): Builtin[] {
    const tools = [this.check(), this.list(), this.create(), this.move(), this.cancel()];
    return tools.map((tool) => ({ ...tool, isAvailable: hasCalendar }));
  }

  private check(): Builtin {
    return defineBuiltin({
      name: 'check_availability',
      title: 'Check availability',
      description:
        "Lists a service's free times on one date, in the business's time zone. Without arguments, lists the services.",
      effect: 'read',
      input: z.strictObject({
        service: optionalText('As this tool lists it'),
        date: optionalText('Such as 2030-05-17', z.iso.date()),
      }),
      run: async ({ config, arguments: { service, date } }) => {
        if (!service || !date) return success({ services: servicesOf(config) });
        const slots = await this.availability.on(config, service, date);
        return isRefused(slots) ? failure(slots) : success({ slots });
      },
    });
  }

  private list(): Builtin {
    return defineBuiltin({
      name: 'list_bookings',
      title: 'List bookings',
      description:
        "The customer's coming bookings. An unverified customer has only those of this conversation.",
      effect: 'read',
      input: z.strictObject({}),
      run: async ({ config, context }) => {
        const own = await this.bookings.upcoming(this.db, context.customer.id);
        return success({ bookings: own.map((booking) => show(config, booking)) });
      },
    });
  }

  private create(): Builtin {
    return defineBuiltin({
      name: 'create_booking',
      title: 'Create booking',
      description:
        'Books a free time from check_availability. If the service has a deposit, call take_payment next.',
      effect: 'write',
      input: z.strictObject({
        service: z.string().max(64),
        start,
        guests: z.int().min(1).default(1),
        name: labelSchema.describe('Who the booking is for'),
        notes: optionalText('What the team should know'),
      }),
      prepare: async ({ config, arguments: request }) => {
        const fit = await this.availability.check(config, request);
        if (isRefused(fit)) return fit;
        const deposit = depositFor(fit.service, request.guests);
        if (deposit && !takesPayments(config)) return NO_PAYMENTS;
        const terms = deposit ? `, with a deposit of ${formatMoney(deposit)}` : '';
        return {
          summary: `Book ${fit.service.name} at ${request.start} for ${request.guests}${terms}`,
          ...deposit,
        };
      },
      commit: async (call, conversation) =>
        outcomeOf(call.config, await this.bookings.book(conversation, call.executionId, call.arguments)),
    });
  }

  private move(): Builtin {
    return defineBuiltin({
      name: 'move_booking',
      title: 'Move booking',
      description: "Moves one of the customer's bookings to another free time. Its deposit moves with it.",
      effect: 'write',
      input: z.strictObject({ reference, start }),
      repeatable: true,
      prepare: async ({ config, context, arguments: asked }) => {
        const booking = await this.bookings.own(this.db, context.customer.id, asked.reference);
        if (isRefused(booking)) return booking;
        const fit = await this.availability.check(config, wishToMove(booking, asked.start));
        return isRefused(fit) ? fit : { summary: `Move ${this.describe(config, booking)} to ${asked.start}` };
      },
      commit: async ({ config, arguments: asked }, conversation) =>
        outcomeOf(config, await this.bookings.moveOwn(conversation, asked.reference, asked.start)),
    });
  }

  private cancel(): Builtin {
    return defineBuiltin({
      name: 'cancel_booking',
      title: 'Cancel booking',
      description:
        "Cancels one of the customer's bookings. It refunds nothing: the team decides about a paid deposit.",
      effect: 'write',
      input: z.strictObject({ reference }),
      prepare: async ({ config, context, arguments: asked }) => {
        const booking = await this.bookings.own(this.db, context.customer.id, asked.reference);
        return isRefused(booking) ? booking : { summary: `Cancel ${this.describe(config, booking)}` };
      },
      commit: async (call, conversation) =>
        outcomeOf(call.config, await this.bookings.cancelOwn(conversation, call.arguments.reference)),
    });
  }

  private describe({ settings }: ProjectConfig, booking: Booking): string {
    return `${this.bookings.view(booking).title} (${booking.reference}) of ${localTime(booking.starts_at, settings.timezone)}`;
  }
}
