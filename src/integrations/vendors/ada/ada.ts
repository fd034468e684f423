import { z } from 'zod';
import {
  ARTICLES_SHOWN,
  bearerAuth,
  changesInWords,
  excerpt,
  HELPDESK,
  notFound,
  path,
  type Connector,
  type Owner,
} from '../../kit/index.js';
import { credentials, listAll, read, write, type Api, type EndUser, type Given } from './account.js';
import { conversationOperations } from './conversations.js';

interface Article {
  name: string;
  content: string;
  url?: string | null;
  enabled?: boolean;
  /** Set on an article that is meant for some conversations only. */
  availability_rules?: object | null;
}

const profileField = z.string().trim().min(1).max(100).optional();

function show({ profile: { first_name, last_name, language } }: EndUser): object {
  return { first_name, last_name, language };
}

/** Asked by `external_id`, the list answers with one bare end user. */
async function endUserOf(api: Api, { external_id }: Owner<'external_id'>): Promise<EndUser> {
  const endUser = await api.get<EndUser>('/end-users/', { external_id });
  return endUser.external_id === external_id ? endUser : notFound();
}

/** Ada has no text search, so articles are ranked here by the keywords that they hold, twice over in the name. */
function bestMatches(articles: Article[], query: string): Article[] {
  const keywords = query.toLowerCase().split(/\s+/);
  const hits = (text: string): number => keywords.filter((keyword) => text.includes(keyword)).length;
  return articles
    .map((article) => ({
      article,
      score: 2 * hits(article.name.toLowerCase()) + hits(article.content.toLowerCase()),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, ARTICLES_SHOWN)
    .map(({ article }) => article);
}

export const ada: Connector<Given> = {
  slug: 'ada',
  name: 'Ada',
  credentials,
  baseUrl: ({ host }) => `https://${host}/api/v2`,
  authorize: ({ api_key }) => bearerAuth(api_key),
  check: (api) => api.get('/knowledge/sources/'),
  notes: {
    checkedAgainst: "Third-party copies of Ada's OpenAPI documents",
    notOffered:
      "A look-up by email; a list of one person's conversations; proof of the email in a profile, which decides whose a conversation is; a search of articles (the first 500 are matched by keyword); idempotency keys",
  },
  operations: [
    read({
      name: 'get_profile',
      title: 'Get Ada profile',
      description: "The customer's name and language in Ada. Only users of a custom channel are found.",
      input: z.strictObject({}),
      boundTo: ['external_id'],
      run: async (api, _, customer) => show(await endUserOf(api, customer)),
    }),
    write({
      name: 'update_profile',
      title: 'Update Ada profile',
      description: "Changes the customer's name or language in Ada.",
      input: z
        .strictObject({
          first_name: profileField,
          last_name: profileField,
          language: profileField.describe('Such as en-US'),
        })
        .refine((input) => Object.keys(input).length > 0, 'first_name, last_name or language is needed'),
      boundTo: ['external_id'],
      async prepare(api, profile, customer) {
        const { end_user_id: id } = await endUserOf(api, customer);
        return { summary: `Set the Ada profile's ${changesInWords(profile)}`, plan: { id, profile } };
      },
      send: async (api, { id, profile }) =>
        show(await api.send('PATCH', path`/end-users/${id}`, { json: { profile } })),
    }),
    ...conversationOperations,
    read({
      ...HELPDESK.searchArticles,
      async run(api, { query }) {
        const articles = await listAll<Article>(api, '/knowledge/articles/', { enabled: true });
        const forEveryone = articles.filter(
          ({ enabled, availability_rules }) => enabled && !availability_rules,
        );
        return bestMatches(forEveryone, query).map(({ name, url, content }) => ({
          title: name,
          url,
          text: excerpt(content),
        }));
      },
    }),
  ],
};
