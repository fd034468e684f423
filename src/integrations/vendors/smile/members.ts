import { z } from 'zod';
import {
  collect,
  isOwner,
  notFound,
  operationsFor,
  secret,
  type Owner,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  api_key: secret(
    'A key from Settings > Developer tools in Smile Admin (Plus or Enterprise plan), that may read customers and rewards, and write points transactions and purchases',
  ),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

interface Member {
  id: number;
  email: string;
  state: string;
  points_balance: number;
  referral_url: string;
}

async function list<Item>(
  api: Api,
  name: string,
  query: object,
  wanted: number,
  isTheirs: (item: Item) => boolean,
): Promise<Item[]> {
  return collect(wanted, async (cursor: string | undefined) => {
    const page = await api.get<{ metadata: { next_cursor: string | null } }>(`/${name}`, {
      ...query,
      limit: 20,
      cursor,
    });
    return { items: (Reflect.get(page, name) as Item[]).filter(isTheirs), next: page.metadata.next_cursor };
  });
}

export async function memberOf(api: Api, owner: Owner): Promise<Member> {
  const [member] = await list<Member>(api, 'customers', { email: owner.email }, 1, ({ email }) =>
    isOwner(owner, email),
  );
  return member ?? notFound();
}

/** The filter is optional to Smile, and rows hold discount codes, so each row's owner is compared too. */
export async function rowsOf<Row extends { customer_id: number }>(
  api: Api,
  owner: Owner,
  name: string,
): Promise<Row[]> {
  const { id } = await memberOf(api, owner);
  return list<Row>(api, name, { customer_id: id }, 20, ({ customer_id }) => customer_id === id);
}
