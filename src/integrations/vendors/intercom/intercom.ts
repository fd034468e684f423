import { z } from 'zod';
import {
  ARTICLES_SHOWN,
  bearerAuth,
  excerpt,
  HELPDESK,
  htmlToText,
  messageText,
  notFound,
  path,
  textToHtml,
  VendorError,
  type Connector,
} from '../../kit/index.js';
import { adminId, contactsOf, credentials, read, write, type Given } from './account.js';
import { conversationOperations } from './conversations.js';

interface Article {
  title: string;
  body: string | null;
  url: string | null;
  state: string;
  help_center_audience: string | null;
}

export const intercom: Connector<Given> = {
  slug: 'intercom',
  name: 'Intercom',
  credentials,
  baseUrl: ({ region = 'us' }) => `https://api.${region === 'us' ? '' : `${region}.`}intercom.io`,
  headers: { 'intercom-version': '2.16' },
  authorize: ({ access_token }) => bearerAuth(access_token),
  readError({ status, headers }) {
    const waitMs = Number(headers['x-ratelimit-reset']) * 1000 - Date.now();
    return status === 429 && waitMs > 0 ? new VendorError('throttled', '', waitMs) : undefined;
  },
  check: adminId,
  notes: {
    checkedAgainst: "Intercom's OpenAPI document, version 2.16",
    notOffered: 'Idempotency keys; a search that finds a contact in its first minutes',
  },
  operations: [
    read({
      ...HELPDESK.getCustomer,
      async run(api, _, customer) {
        const { name, phone } = (await contactsOf(api, customer))[0] ?? notFound();
        return { name, phone };
      },
    }),
    ...conversationOperations,
    write({
      name: 'add_contact_note',
      title: 'Add a note to contact',
      description: "Adds a note for the team to the customer's profile. For one conversation, use add_note.",
      input: z.strictObject({ text: messageText }),
      boundTo: ['email'],
      async prepare(api, { text }, customer) {
        const { id } = (await contactsOf(api, customer))[0] ?? notFound();
        return {
          summary: "Add a note to the customer's Intercom profile",
          plan: { id, body: textToHtml(text) },
        };
      },
      async send(api, { id, body }) {
        await api.post(path`/contacts/${id}/notes`, { json: { body } });
        return { added: true };
      },
    }),
    read({
      ...HELPDESK.searchArticles,
      async run(api, { query }) {
        const { data } = await api.get<{ data: { articles: Article[] } }>('/articles/search', {
          phrase: query,
          state: 'published',
        });
        return Promise.all(
          data.articles
            .filter(
              ({ state, help_center_audience }) =>
                state === 'published' && help_center_audience === 'everyone',
            )
            .slice(0, ARTICLES_SHOWN)
            .map(async ({ title, url, body }) => ({
              title,
              url,
              text: excerpt(await htmlToText(body ?? '')),
            })),
        );
      },
    }),
  ],
};
