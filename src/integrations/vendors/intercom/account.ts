import { z } from 'zod';
import { collect, isOwner, operationsFor, secret, type Owner, type VendorApi } from '../../kit/index.js';

export const credentials = z.strictObject({
  access_token: secret("A private app's token, from Developer Hub > your app > Authentication"),
  region: z
    .enum(['us', 'eu', 'au'])
    .optional()
    .describe('Where the workspace is hosted: us (the default), eu or au'),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

interface Contact {
  id: string;
  role: string;
  email?: string | null;
  name?: string | null;
  phone?: string | null;
}

/** Searches page in the body, and name their list differently. */
export async function search<Item>(
  api: Api,
  {
    route,
    list,
    field,
    value,
  }: { route: string; list: 'data' | 'conversations'; field: string; value: string },
  keep: (item: Item) => boolean,
): Promise<Item[]> {
  return collect(Infinity, async (starting_after: string | undefined) => {
    const page = await api.post<
      Record<typeof list, Item[]> & { pages?: { next?: { starting_after?: string } } }
    >(route, {
      json: { query: { field, operator: '=', value }, pagination: { per_page: 50, starting_after } },
    });
    return { items: page[list].filter(keep), next: page.pages?.next?.starting_after };
  });
}

/** One email can be a user and several leads. Users come first. */
export async function contactsOf(api: Api, owner: Owner): Promise<Contact[]> {
  const contacts = await search<Contact>(
    api,
    { route: '/contacts/search', list: 'data', field: 'email', value: owner.email },
    ({ email }) => isOwner(owner, email),
  );
  const rank = ({ role }: Contact): number => (role === 'user' ? 0 : 1);
  return contacts.sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id)).slice(0, 5);
}

/** Writes are made in the name of the admin whose token it is. */
export async function adminId(api: Api): Promise<string> {
  return (await api.get<{ id: string }>('/me')).id;
}
