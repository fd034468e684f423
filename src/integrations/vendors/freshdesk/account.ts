import { z } from 'zod';
import { collect, operationsFor, secret, subdomain, type VendorApi } from '../../kit/index.js';

export const credentials = z.strictObject({
  domain: subdomain('The first part of your Freshdesk address: "acme" for acme.freshdesk.com'),
  api_key: secret("An agent's key, from their Profile settings > View API Key. The free plan has no API"),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

/** Lists come bare, and only the Link header says that there is more. */
export async function list<Item>(
  api: Api,
  route: string,
  query: object,
  wanted: number,
  keep: (item: Item) => boolean,
): Promise<Item[]> {
  return collect(wanted, async (page: number = 1) => {
    const { body, headers } = await api.request('GET', route, { query: { ...query, page } });
    return {
      items: (body as Item[]).filter(keep),
      next: String(headers.link).includes('rel="next"') ? page + 1 : undefined,
    };
  });
}
