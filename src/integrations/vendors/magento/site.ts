import { z } from 'zod';
import {
  collect,
  oneLine,
  operationsFor,
  secret,
  setting,
  siteUrl,
  type VendorApi,
} from '../../kit/index.js';

const WHERE = 'From System > Extensions > Integrations, once the integration is active';

export const credentials = z.strictObject({
  store_url: siteUrl("The store's address, such as https://shop.example.com"),
  store_view: setting('The code of the store view, from Stores > All Stores, if it is not "default"')
    .regex(/^\w+$/, 'must be letters, digits and underscores')
    .optional(),
  stock_id: setting(
    'Only with multi-source inventory: the id of the stock to sell from, from Stores > Stocks',
  ).optional(),
  consumer_key: secret(WHERE),
  consumer_secret: secret(WHERE),
  access_token: secret(WHERE),
  access_token_secret: secret(WHERE),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export const storeView = ({ store_view = 'default' }: Given): string => store_view;

export type Filter = [field: string, value: string | number, condition?: string];

interface Search<Item> {
  /** All must hold. */
  where: Filter[];
  newestFirst?: boolean;
  wanted?: number;
  keep: (item: Item) => boolean;
}

const PAGE_SIZE = 20;

/** Each filter has a group of its own, because those in one group are ORed. */
export function search<Item>(
  api: Api,
  route: string,
  { where, newestFirst, wanted = Infinity, keep }: Search<Item>,
): Promise<Item[]> {
  const filter_groups = where.map(([field, value, condition_type = 'eq']) => ({
    filters: [{ field, value, condition_type }],
  }));
  const sortOrders = newestFirst ? [{ field: 'created_at', direction: 'DESC' }] : undefined;
  return collect(wanted, async (currentPage: number | undefined = 1) => {
    const { items, total_count } = await api.get<{ items: Item[]; total_count: number }>(route, {
      searchCriteria: { filter_groups, sortOrders, pageSize: PAGE_SIZE, currentPage },
    });
    return {
      items: items.filter(keep),
      next: currentPage * PAGE_SIZE < total_count ? currentPage + 1 : null,
    };
  });
}

export interface PostalAddress {
  firstname: string;
  lastname: string;
  street?: string[];
  city: string;
  postcode: string;
  country_id: string;
}

export function showAddress(
  { firstname, lastname, street = [], city, postcode, country_id }: PostalAddress,
  region: string | undefined,
): string {
  return oneLine(`${firstname} ${lastname}`, ...street, city, region, postcode, country_id);
}
