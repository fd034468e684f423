import {
  ARTICLES_SHOWN,
  basicAuth,
  excerpt,
  HELPDESK,
  isOwner,
  notFound,
  VendorError,
  type Connector,
} from '../../kit/index.js';
import { credentials, list, read, type Given } from './account.js';
import { ticketOperations } from './tickets.js';

interface Contact {
  name: string;
  email: string | null;
  other_emails?: string[];
  phone: string | null;
  mobile: string | null;
}

interface Article {
  title: string;
  description_text: string;
  status: number;
  folder_visibility: number;
}

const PUBLISHED = 2;
const VISIBLE_TO_EVERYONE = 1;

export const freshdesk: Connector<Given> = {
  slug: 'freshdesk',
  name: 'Freshdesk',
  credentials,
  baseUrl: ({ domain }) => `https://${domain}.freshdesk.com/api/v2`,
  authorize: ({ api_key }) => basicAuth(api_key, 'X'),
  readError({ status, body }) {
    const [first] = (body as { errors?: { field?: string; message?: string }[] } | null)?.errors ?? [];
    const isUnknownEmail =
      status === 400 && first?.field === 'email' && first.message?.includes('no contact');
    return isUnknownEmail ? new VendorError('not_found') : undefined;
  },
  check: (api) => api.get('/agents/me'),
  notes: {
    checkedAgainst:
      "Facts from Freshdesk's SDK and samples; no spec. Article search is from third-party clients, and the codes by which it keeps only published, public articles are unconfirmed",
    notOffered: 'Idempotency keys; a search of tickets by their text',
  },
  operations: [
    read({
      ...HELPDESK.getCustomer,
      async run(api, _, customer) {
        const [contact] = await list<Contact>(api, '/contacts', { email: customer.email }, 1, (each) =>
          isOwner(customer, each.email, ...(each.other_emails ?? [])),
        );
        const { name, phone, mobile } = contact ?? notFound();
        return { name, phone, mobile };
      },
    }),
    ...ticketOperations,
    read({
      ...HELPDESK.searchArticles,
      run: async (api, { query }) =>
        (await api.get<Article[]>('/search/solutions', { term: query }))
          .filter(
            ({ status, folder_visibility }) =>
              status === PUBLISHED && folder_visibility === VISIBLE_TO_EVERYONE,
          )
          .slice(0, ARTICLES_SHOWN)
          .map(({ title, description_text }) => ({ title, text: excerpt(description_text) })),
    }),
  ],
};
