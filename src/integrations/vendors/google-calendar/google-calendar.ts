import { bearerAuth, collect, refuse, type Connector } from '../../kit/index.js';
import { calendarOf, credentials, tokens, type Api, type Given } from './account.js';
import { readError } from './calendar.js';
import { eventOperations } from './events.js';

async function check(api: Api): Promise<void> {
  const wanted = calendarOf(api);
  const found = await collect(1, async (pageToken: string | undefined) => {
    const { items = [], nextPageToken } = await api.get<{
      items?: { id: string; primary?: boolean }[];
      nextPageToken?: string;
    }>('/users/me/calendarList', { minAccessRole: 'writer', showHidden: true, pageToken });
    return {
      items: items.filter(({ id, primary }) => (wanted === 'primary' ? primary : id === wanted)),
      next: nextPageToken,
    };
  });
  if (found.length === 0) refuse('calendar_id names no calendar that this account may write to.');
}

export const googleCalendar: Connector<Given> = {
  slug: 'google-calendar',
  name: 'Google Calendar',
  credentials,
  baseUrl: () => 'https://www.googleapis.com/calendar/v3',
  authorize: (_, { token }) => bearerAuth(token),
  tokens,
  readError,
  check,
  notes: {
    checkedAgainst: "Google's discovery document for Calendar v3; OAuth from Google's auth library",
    notOffered:
      'Opening hours, or booking only if the time is free: two `book_event` calls at the same moment can overlap',
  },
  operations: eventOperations,
};
