import { z } from 'zod';
import { collect, operationsFor, secret, subdomain, type VendorApi } from '../../kit/index.js';

export const credentials = z.strictObject({
  store_hash: subdomain('From the API path of the account: "abc123" in api.bigcommerce.com/stores/abc123'),
  access_token: secret(
    'From Settings > Store-level API accounts. It must modify orders, and read customers, products and store information',
  ),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

const PAGE_SIZE = 50;

/** A v2 list. It does not say whether more follows, and an empty one is a 204 without a body. */
export function list<Item>(
  api: Api,
  route: string,
  query: object = {},
  wanted = Infinity,
  keep: (item: Item) => boolean = () => true,
): Promise<Item[]> {
  return collect(wanted, async (page: number | undefined = 1) => {
    const { status, body } = await api.request('GET', route, { query: { ...query, page, limit: PAGE_SIZE } });
    const items = status === 204 ? [] : (body as Item[]);
    return { items: items.filter(keep), next: items.length === PAGE_SIZE ? page + 1 : null };
  });
}
