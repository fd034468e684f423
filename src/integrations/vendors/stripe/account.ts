import { z } from 'zod';
import {
  collect,
  isOwner,
  notFound,
  operationsFor,
  quoted,
  secret,
  VendorError,
  type Owner,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  api_key: secret('A secret or restricted key (sk_... or rk_...), from Developers > API keys'),
  webhook_secret: secret(
    "Only for taking payments: the endpoint's signing secret (whsec_...), from Developers > Webhooks",
  ).optional(),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export const KEY_LIFETIME_SECONDS = 24 * 3600;
export const withKey = (key: string): Record<string, string> => ({ 'idempotency-key': key });

/** A deleted customer keeps only its id. */
export interface Customer {
  id: string;
  email?: string | null;
  name?: string | null;
}

/** The newest items of a list that pass `keep`. */
export async function list<Item extends { id: string }>(
  api: Api,
  route: string,
  query: object,
  keep: (item: Item) => boolean = () => true,
): Promise<Item[]> {
  const limit = 10;
  return collect(limit, async (starting_after: string | undefined) => {
    const { data, has_more } = await api.get<{ data: Item[]; has_more: boolean }>(route, {
      ...query,
      limit,
      starting_after,
    });
    return { items: data.filter(keep), next: has_more ? data.at(-1)?.id : undefined };
  });
}

/** The list's filter minds case. The search does not, but it lags behind writes, so both are asked. */
export async function customersOf(api: Api, owner: Owner): Promise<Customer[]> {
  const isOwn = ({ email }: Customer): boolean => isOwner(owner, email);
  const listed = await list(api, '/customers', { email: owner.email }, isOwn);
  const found = [...listed, ...(await search(api, owner)).filter(isOwn)];
  return found.length > 0 ? [...new Map(found.map((each) => [each.id, each])).values()] : notFound();
}

async function search(api: Api, { email }: Owner): Promise<Customer[]> {
  try {
    return (await api.get<{ data: Customer[] }>('/customers/search', { query: `email:${quoted(email)}` }))
      .data;
  } catch (error) {
    // Accounts in India have no search.
    if (error instanceof VendorError && error.fault === 'refused') return [];
    throw error;
  }
}
