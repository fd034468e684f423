import { z } from 'zod';
import {
  collect,
  isOwner,
  oneLine,
  operationsFor,
  secret,
  siteUrl,
  type Owner,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  store_url: siteUrl("The store's address, such as https://shop.example.com. It needs pretty permalinks"),
  consumer_key: secret('A Read/Write key (ck_...), from WooCommerce > Settings > Advanced > REST API'),
  consumer_secret: secret('The secret (cs_...) that was shown with the key'),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export type PostalAddress = Record<
  | 'first_name'
  | 'last_name'
  | 'company'
  | 'address_1'
  | 'address_2'
  | 'city'
  | 'state'
  | 'postcode'
  | 'country',
  string
>;

interface Account {
  id: number;
  email: string;
  first_name: string;
  last_name: string;
  shipping: PostalAddress;
}

export function showAddress(address: PostalAddress): string | null {
  const { first_name, last_name, company, address_1, address_2, city, state, postcode, country } = address;
  return address_1
    ? oneLine(`${first_name} ${last_name}`, company, address_1, address_2, city, state, postcode, country)
    : null;
}

export function list<Item>(
  api: Api,
  route: string,
  query: object,
  wanted: number,
  keep: (item: Item) => boolean,
): Promise<Item[]> {
  return collect(wanted, async (page: number | undefined = 1) => {
    const { body, headers } = await api.request('GET', route, { query: { ...query, page, per_page: 20 } });
    return {
      items: (body as Item[]).filter(keep),
      next: page < Number(headers['x-wp-totalpages']) ? page + 1 : null,
    };
  });
}

/** Guests have none. Without `role`, an account with another role, such as a subscriber, is hidden. */
export async function accountOf(api: Api, owner: Owner): Promise<Account | undefined> {
  const accounts = await api.get<Account[]>('/customers', { email: owner.email, role: 'all' });
  return accounts.find(({ email }) => isOwner(owner, email));
}
