import { z } from 'zod';
import { collect, operationsFor, queryOf, secret, setting, type VendorApi } from '../../kit/index.js';

const HOST_HELP = "Your Ada dashboard's host, such as acme.ada.support or acme.eu.ada.support";

export const credentials = z.strictObject({
  host: setting(HOST_HELP)
    .regex(/^([a-z0-9-]+\.){1,2}ada\.support$/i, 'must be a host that ends in .ada.support')
    .describe(HOST_HELP),
  api_key: secret("From the API keys page of Ada's dashboard. Keys for the v1 API do not work"),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export interface EndUser {
  end_user_id: string;
  external_id?: string | null;
  profile: Partial<Record<'first_name' | 'last_name' | 'email' | 'language', string | null>>;
}

/** As much of a list as `collect` allows. */
export async function listAll<Item>(api: Api, route: string, query: object = {}): Promise<Item[]> {
  return collect(Infinity, async (cursor: string | undefined) => {
    const { data, meta } = await api.get<{ data: Item[]; meta?: { next_page_url?: string | null } }>(route, {
      ...query,
      limit: 100,
      cursor,
    });
    return { items: data, next: queryOf(meta?.next_page_url)?.cursor };
  });
}
