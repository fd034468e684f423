import { collect, path, VendorError, type VendorAnswer } from '../../kit/index.js';
import { calendarOf, type Api } from './account.js';

/** ISO 8601 times with an offset. The end is exclusive. */
export interface Span {
  start: string;
  end: string;
}

export interface CalendarEvent {
  id: string;
  status: 'confirmed' | 'tentative' | 'cancelled';
  summary?: string;
  location?: string;
  transparency?: 'opaque' | 'transparent';
  /** An all-day event has `date` in place of `dateTime`. */
  start: { dateTime?: string; date?: string };
  end: { dateTime?: string; date?: string };
  attendees?: { email?: string }[];
  extendedProperties?: { private?: Record<string, string> };
}

export interface NewEvent
  extends Span, Pick<CalendarEvent, 'summary' | 'transparency' | 'attendees' | 'extendedProperties'> {
  /** From `eventIdFor`. */
  id: string;
  timeZone?: string;
  /** Google reads it as HTML. */
  description?: string;
}

/** The event's id is taken, or the event is deleted: what the request asked for has happened before. */
class Repeated extends VendorError {}

export function readError({ status, body }: VendorAnswer): VendorError | undefined {
  const [first] =
    (body as { error?: { errors?: { domain?: string; reason?: string }[] } } | null)?.error?.errors ?? [];
  if (status === 403 && first?.domain === 'usageLimits' && /rateLimitExceeded$/i.test(first.reason ?? ''))
    return new VendorError('throttled');
  if (status === 409 && first?.reason === 'duplicate') return new Repeated('refused', 'The event exists.');
  return status === 410 ? new Repeated('not_found') : undefined;
}

const INVITE = { sendUpdates: 'all' };
const eventsPath = (api: Api): string => path`/calendars/${calendarOf(api)}/events`;
const eventPath = (api: Api, id: string): string => eventsPath(api) + path`/${id}`;

function times({ start, end }: Span, timeZone: string | undefined): object {
  return { start: { dateTime: start, timeZone }, end: { dateTime: end, timeZone } };
}

/** Google's event ids may hold hex digits, but no dashes. */
export const eventIdFor = (uuid: string): string => uuid.replaceAll('-', '');

/** When the calendar is taken. It knows nothing of opening hours, or of transparent events. */
export async function busyTimes(api: Api, { start, end }: Span): Promise<Span[]> {
  const { calendars } = await api.post<{
    calendars: Record<string, { busy?: Span[]; errors?: { reason: string }[] }>;
  }>('/freeBusy', { json: { timeMin: start, timeMax: end, items: [{ id: calendarOf(api) }] } });
  const [calendar] = Object.values(calendars);
  // A failure comes inside a 200, beside an empty list that would read as free.
  const [error] = calendar?.errors ?? [];
  if (error?.reason === 'notFound') throw new VendorError('refused', 'The connected calendar was not found.');
  if (error || !calendar) throw new VendorError('unclear', error?.reason);
  return calendar.busy ?? [];
}

/** Events that are not cancelled, earliest first. `query` takes Google's filters, such as `timeMin` and `q`. */
export async function listEvents(
  api: Api,
  query: object,
  wanted: number,
  keep: (event: CalendarEvent) => boolean = () => true,
): Promise<CalendarEvent[]> {
  return collect(wanted, async (pageToken: string | undefined) => {
    const page = await api.get<{ items?: CalendarEvent[]; nextPageToken?: string }>(eventsPath(api), {
      ...query,
      singleEvents: true,
      orderBy: 'startTime',
      pageToken,
    });
    return { items: page.items?.filter(keep) ?? [], next: page.nextPageToken };
  });
}

/** A deleted event is still returned, as `cancelled`. */
export async function readEvent(api: Api, id: string): Promise<CalendarEvent> {
  return api.get(eventPath(api, id));
}

/** Safe to repeat: the same id gives the event that the first call made, which may since be `cancelled`. */
export async function insertEvent(api: Api, { timeZone, ...event }: NewEvent): Promise<CalendarEvent> {
  try {
    return await api.post(eventsPath(api), { query: INVITE, json: { ...event, ...times(event, timeZone) } });
  } catch (error) {
    if (!(error instanceof Repeated)) throw error;
    // The event is there, so a failure to read it must not count as "not booked".
    api.mayHaveChanged = true;
    return readEvent(api, event.id);
  }
}

export async function moveEvent(api: Api, id: string, to: Span, timeZone?: string): Promise<CalendarEvent> {
  return api.send('PATCH', eventPath(api, id), { query: INVITE, json: times(to, timeZone) });
}

/** Safe to repeat. */
export async function deleteEvent(api: Api, id: string): Promise<void> {
  try {
    await api.send('DELETE', eventPath(api, id), { query: INVITE });
  } catch (error) {
    if (!(error instanceof Repeated)) throw error;
  }
}
