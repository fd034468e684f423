import { z } from 'zod';
import {
  collect,
  isOwner,
  notFound,
  operationsFor,
  path,
  secret,
  type Owner,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  access_token: secret(
    'An Admin token from Tools & apps > API tokens, that may read and write customers, subscriptions and orders. Refunds may also need to write payment methods',
  ),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

interface Customer {
  id: number;
  email: string;
  first_name: string;
  last_name: string;
  subscriptions_active_count: number;
  has_valid_payment_method: boolean;
}

export const recordId = (source: string): z.ZodInt => z.int().positive().describe(`From ${source}`);

export async function list<Item>(
  api: Api,
  name: string,
  filters: object,
  keep: (item: Item) => boolean,
  wanted = 20,
): Promise<Item[]> {
  return collect(wanted, async (cursor: string | undefined) => {
    // A cursor carries the filters, and may not be sent with them.
    const page = await api.get<{ next_cursor: string | null }>(`/${name}`, {
      ...(cursor ? { cursor } : filters),
      limit: 50,
    });
    return { items: (Reflect.get(page, name) as Item[]).filter(keep), next: page.next_cursor };
  });
}

export async function customerOf(api: Api, owner: Owner): Promise<Customer> {
  const [customer] = await list<Customer>(
    api,
    'customers',
    { email: owner.email },
    ({ email }) => isOwner(owner, email),
    1,
  );
  return customer ?? notFound();
}

/** Subscriptions and addresses name their owner only by Recharge's customer id. */
export async function owned<Item extends { customer_id: number }>(
  api: Api,
  owner: Owner,
  type: 'subscription' | 'address',
  id: number,
): Promise<Item> {
  const customer = await customerOf(api, owner);
  const answer = await api.get<Record<typeof type, Item>>(
    type === 'address' ? path`/addresses/${id}` : path`/subscriptions/${id}`,
  );
  return answer[type].customer_id === customer.id ? answer[type] : notFound();
}
