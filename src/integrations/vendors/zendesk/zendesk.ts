import {
  ARTICLES_SHOWN,
  bearerAuth,
  excerpt,
  HELPDESK,
  htmlToText,
  notFound,
  tokensFrom,
  VendorError,
  type Connector,
} from '../../kit/index.js';
import { credentials, read, search, userOf, type Given } from './account.js';
import { ticketOperations } from './tickets.js';

interface Article {
  title: string;
  body: string | null;
  html_url: string;
  draft: boolean;
  user_segment_id: number | null;
}

const siteOf = ({ subdomain }: Given): string => `https://${subdomain}.zendesk.com`;

export const zendesk: Connector<Given> = {
  slug: 'zendesk',
  name: 'Zendesk',
  credentials,
  baseUrl: (given) => `${siteOf(given)}/api/v2`,
  authorize: (_, { token }) => bearerAuth(token),
  tokens: {
    async renew(api) {
      const { client_id, client_secret } = api.credentials;
      const json = { grant_type: 'client_credentials', client_id, client_secret, scope: 'read write' };
      return tokensFrom(await api.post(`${siteOf(api.credentials)}/oauth/tokens`, { json }));
    },
  },
  async check(api) {
    // Zendesk answers an anonymous caller too.
    const { user } = await api.get<{ user: { id: number | null; role: string } }>('/users/me');
    if (!user.id || !['agent', 'admin'].includes(user.role)) throw new VendorError('bad_credentials');
  },
  notes: {
    checkedAgainst:
      "A copy of Zendesk's Support OpenAPI document of March 2024; OAuth from Zendesk's docs; article search, side-loading and the idempotency key from third-party clients",
    notOffered: 'An idempotency key for replies and updates; a search that shows a new ticket at once',
  },
  operations: [
    read({
      ...HELPDESK.getCustomer,
      async run(api, _, customer) {
        const { name, phone } = (await userOf(api, customer)) ?? notFound();
        return { name, phone };
      },
    }),
    ...ticketOperations,
    read({
      ...HELPDESK.searchArticles,
      async run(api, { query }) {
        // An agent's token also finds drafts, and articles for a restricted audience.
        const articles = await search<Article>(
          api,
          { route: '/help_center/articles/search', list: 'results', query: { query } },
          ARTICLES_SHOWN,
          ({ draft, user_segment_id }) => !draft && user_segment_id === null,
        );
        return Promise.all(
          articles.map(async ({ title, html_url, body }) => ({
            title,
            url: html_url,
            text: excerpt(await htmlToText(body ?? '')),
          })),
        );
      },
    }),
  ],
};
