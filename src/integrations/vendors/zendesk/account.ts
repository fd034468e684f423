import { z } from 'zod';
import {
  collect,
  isOwner,
  operationsFor,
  quoted,
  secret,
  setting,
  subdomain,
  type Owner,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  subdomain: subdomain('The first part of your Zendesk address: "acme" for acme.zendesk.com'),
  client_id: setting(
    'The identifier of a confidential client that allows the scopes read and write, from Admin Center > Apps and integrations > APIs > OAuth clients',
  ),
  client_secret: secret('Shown once, when that client is saved'),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export interface User {
  id: number;
  name: string;
  email?: string | null;
  phone?: string | null;
}

/** Zendesk's searches page by number, and name their list differently. */
export async function search<Item>(
  api: Api,
  { route, list, query }: { route: string; list: 'users' | 'results'; query: object },
  wanted: number,
  keep: (item: Item) => boolean,
): Promise<Item[]> {
  return collect(wanted, async (page: number | undefined) => {
    const answer = await api.get<Record<typeof list, Item[]> & { next_page?: string | null }>(route, {
      ...query,
      page,
    });
    return { items: answer[list].filter(keep), next: answer.next_page ? (page ?? 1) + 1 : undefined };
  });
}

export async function userOf(api: Api, owner: Owner): Promise<User | undefined> {
  const [user] = await search<User>(
    api,
    { route: '/users/search', list: 'users', query: { query: quoted(owner.email) } },
    1,
    ({ email }) => isOwner(owner, email),
  );
  return user;
}
