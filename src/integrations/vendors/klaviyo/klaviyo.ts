import { z } from 'zod';
import { path, quoted, refuse, type Connector } from '../../kit/index.js';
import { consentOperations } from './consent.js';
import {
  credentials,
  groups,
  groupsOf,
  JSON_API,
  profileByEmail,
  read,
  show,
  write,
  type Given,
  type Profile,
  type Resource,
} from './profiles.js';

interface Events {
  data: (Resource<{ datetime: string }> & {
    relationships: Partial<Record<'profile' | 'metric', { data?: { id: string } | null }>>;
  })[];
  included?: Resource<{ name: string }>[];
}

const text = z.string().trim().min(1).max(100).optional();

export const klaviyo: Connector<Given> = {
  slug: 'klaviyo',
  name: 'Klaviyo',
  credentials,
  baseUrl: () => 'https://a.klaviyo.com/api',
  headers: { revision: '2026-07-15', accept: JSON_API },
  authorize: ({ private_key }) => ({ headers: { authorization: `Klaviyo-API-Key ${private_key}` } }),
  check: (api) => api.get('/profiles', { page: { size: 1 } }),
  notes: {
    checkedAgainst: "Klaviyo's OpenAPI document, revision 2026-07-15",
    notOffered: 'An idempotency key, or word that a queued change of consent has been made',
  },
  operations: [
    read({
      name: 'get_profile',
      title: 'Get marketing profile',
      description: "The customer's name and location, and whether they get marketing emails and texts.",
      input: z.strictObject({}),
      boundTo: ['email'],
      run: async (api, _, customer) => show(await profileByEmail(api, customer)),
    }),
    read({
      name: 'list_joined_lists',
      title: "List the customer's mailing lists",
      description:
        'The mailing lists that the customer is in. Being in one is not consent: get_profile shows that.',
      input: z.strictObject({}),
      boundTo: ['email'],
      run: (api, _, customer) => groupsOf(api, customer, 'list'),
    }),
    read({
      name: 'list_segments',
      title: "List the customer's segments",
      description: 'The names of the marketing segments that the customer falls in, such as VIP.',
      input: z.strictObject({}),
      boundTo: ['email'],
      run: (api, _, customer) => groupsOf(api, customer, 'segment'),
    }),
    read({
      name: 'list_mailing_lists',
      title: 'List mailing lists',
      description: "The business's mailing lists, up to 50. For the customer's own, use list_joined_lists.",
      input: z.strictObject({}),
      boundTo: [],
      run: (api) => groups(api, '/lists', 'list'),
    }),
    read({
      name: 'list_events',
      title: 'List recent activity',
      description:
        "The customer's latest events, such as an email received or an order placed, by name and time.",
      input: z.strictObject({}),
      boundTo: ['email'],
      async run(api, _, customer) {
        const { id } = await profileByEmail(api, customer);
        const { data, included } = await api.get<Events>('/events', {
          filter: `equals(profile_id,${quoted(id)})`,
          include: 'metric',
          sort: '-datetime',
          page: { size: 20 },
        });
        return data
          .filter(({ relationships }) => relationships.profile?.data?.id === id)
          .map(({ attributes, relationships }) => ({
            event: included?.find((metric) => metric.id === relationships.metric?.data?.id)?.attributes.name,
            at: attributes.datetime,
          }));
      },
    }),
    ...consentOperations,
    write({
      name: 'update_profile',
      title: 'Update marketing profile',
      description:
        'Changes the name or location that marketing uses. It changes no order or delivery address.',
      input: z.strictObject({ first_name: text, last_name: text, city: text, region: text, country: text }),
      boundTo: ['email'],
      async prepare(api, input, customer) {
        const changes = Object.entries(input).map(([field, value]) => `${field} to "${value}"`);
        if (changes.length === 0) refuse('Give at least one field to change.');
        const { id } = await profileByEmail(api, customer);
        const { first_name, last_name, ...location } = input;
        return {
          summary: `In the marketing profile of ${customer.email}, set ${changes.join(', ')}`,
          plan: {
            id,
            attributes: { first_name, last_name, ...(Object.keys(location).length > 0 && { location }) },
          },
        };
      },
      async send(api, { id, attributes }) {
        const { data } = await api.send<{ data: Profile }>('PATCH', path`/profiles/${id}`, {
          headers: { 'content-type': JSON_API },
          json: { data: { type: 'profile', id, attributes } },
        });
        return show(data);
      },
    }),
  ],
};
