import { z } from 'zod';
import { DAY_MS } from '../../../platform/time.js';
import { isOwner, notFound, operationsFor, refuse, type Owner } from '../../kit/index.js';
import type { Api, Given } from './account.js';
import {
  busyTimes,
  deleteEvent,
  eventIdFor,
  insertEvent,
  listEvents,
  moveEvent,
  readEvent,
  type CalendarEvent,
  type Span,
} from './calendar.js';

const { read, write } = operationsFor<Given>();

/** The private property by which book_event marks an event as one customer's own. */
const BOOKED_FOR = 'countersign_booked_for';

const time = z.iso.datetime({ offset: true }).describe('With an offset, such as 2030-05-17T14:00:00+02:00');
const span = { start: time, end: time };
const event_id = z.string().min(1).describe('From list_events');

function show({ id, status, summary, location, start, end }: CalendarEvent): object {
  return {
    id,
    status,
    title: summary,
    location,
    start: start.dateTime ?? start.date,
    end: end.dateTime ?? end.date,
  };
}

function isGuest(customer: Owner, { attendees = [] }: CalendarEvent): boolean {
  return isOwner(customer, ...attendees.map(({ email }) => email));
}

async function attended(api: Api, customer: Owner, id: string): Promise<CalendarEvent> {
  const event = await readEvent(api, id);
  return isGuest(customer, event) ? event : notFound();
}

/** Being one guest of a class or a meeting is no right to move it, or to cancel it for everyone. */
async function changeable(api: Api, customer: Owner, id: string): Promise<{ words: string; held: Span }> {
  const { status, summary = 'the event', start, end, extendedProperties } = await attended(api, customer, id);
  if (status === 'cancelled') refuse('The event is already cancelled.');
  if (!isOwner(customer, extendedProperties?.private?.[BOOKED_FOR]) || !start.dateTime || !end.dateTime)
    refuse('The event was not made with book_event, so this tool may not change it.');
  return { words: `"${summary}" of ${start.dateTime}`, held: { start: start.dateTime, end: end.dateTime } };
}

function requireLength({ start, end }: Span, days: number): void {
  const length = Date.parse(end) - Date.parse(start);
  if (length <= 0 || length > days * DAY_MS) refuse(`end must be after start, by at most ${days} day(s).`);
}

/** `held` is the time of the event that is being moved, which does not stand in its own way. */
async function requireFree(api: Api, wanted: Span, held?: Span): Promise<void> {
  requireLength(wanted, 1);
  const [start, end] = [Date.parse(wanted.start), Date.parse(wanted.end)];
  if (start < Date.now()) refuse('start is in the past.');
  const isTaken = (await busyTimes(api, wanted)).some((busy) => {
    const [from, to] = [Math.max(Date.parse(busy.start), start), Math.min(Date.parse(busy.end), end)];
    return from < to && !(held && from >= Date.parse(held.start) && to <= Date.parse(held.end));
  });
  if (isTaken) refuse('That time is taken.');
}

export const eventOperations = [
  read({
    name: 'get_busy_times',
    title: 'Get busy times',
    description:
      'When the calendar is taken, over at most 31 days. The other times are free, but may be outside opening hours.',
    input: z.strictObject(span),
    boundTo: [],
    async run(api, asked) {
      requireLength(asked, 31);
      return { busy: await busyTimes(api, asked) };
    },
  }),
  read({
    name: 'list_events',
    title: 'List events',
    description: 'The coming events at which the customer is a guest, earliest first.',
    input: z.strictObject({}),
    boundTo: ['email'],
    async run(api, _, customer) {
      const query = { q: customer.email, timeMin: new Date().toISOString() };
      return (await listEvents(api, query, 20, (event) => isGuest(customer, event))).map(show);
    },
  }),
  read({
    name: 'get_event',
    title: 'Get event',
    description: "One of the customer's events, even if it is over or cancelled.",
    input: z.strictObject({ event_id }),
    boundTo: ['email'],
    run: async (api, input, customer) => show(await attended(api, customer, input.event_id)),
  }),
  write({
    name: 'book_event',
    title: 'Book event',
    description: 'Books a free time, and emails the customer an invitation. Find one with get_busy_times.',
    input: z.strictObject({ title: z.string().min(1).max(200), ...span }),
    boundTo: ['email'],
    // The key is the event's id, which stays taken.
    keyLifetimeSeconds: 86_400,
    async prepare(api, { title, ...wanted }, { email }) {
      await requireFree(api, wanted);
      return {
        summary: `Book "${title}" from ${wanted.start} to ${wanted.end}`,
        plan: { title, wanted, email },
      };
    },
    async send(api, { title, wanted, email }, key) {
      const event = await insertEvent(api, {
        id: eventIdFor(key),
        summary: title,
        ...wanted,
        attendees: [{ email }],
        extendedProperties: { private: { [BOOKED_FOR]: email } },
      });
      return event.status === 'cancelled'
        ? refuse('It was booked, but has since been cancelled.')
        : show(event);
    },
  }),
  write({
    name: 'move_event',
    title: 'Move event',
    description: 'Moves an event that book_event made to another free time.',
    input: z.strictObject({ event_id, ...span }),
    boundTo: ['email'],
    async prepare(api, { event_id: id, ...wanted }, customer) {
      const { words, held } = await changeable(api, customer, id);
      await requireFree(api, wanted, held);
      return { summary: `Move ${words} to ${wanted.start}, until ${wanted.end}`, plan: { id, wanted } };
    },
    send: async (api, { id, wanted }) => show(await moveEvent(api, id, wanted)),
  }),
  write({
    name: 'cancel_event',
    title: 'Cancel event',
    description: 'Cancels an event that book_event made. For another time instead, use move_event.',
    input: z.strictObject({ event_id }),
    boundTo: ['email'],
    async prepare(api, { event_id: id }, customer) {
      return { summary: `Cancel ${(await changeable(api, customer, id)).words}`, plan: { id } };
    },
    async send(api, { id }) {
      await deleteEvent(api, id);
      return { id, status: 'cancelled' };
    },
  }),
];
