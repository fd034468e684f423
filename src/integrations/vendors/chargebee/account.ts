import { z } from 'zod';
import {
  collect,
  isOwner,
  notFound,
  operationsFor,
  path,
  requireOwner,
  secret,
  subdomain,
  type Owner,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  site: subdomain('The first part of your Chargebee address: "acme" for acme.chargebee.com'),
  api_key: secret('A key that may read and write, from Settings > Configure Chargebee > API Keys'),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

/** Chargebee is reported to keep idempotency keys for only half an hour. */
export const KEY_LIFETIME_SECONDS = 1800;
export const withKey = (key: string): Record<string, string> => ({ 'chargebee-idempotency-key': key });

interface Customer {
  id: string;
  email?: string;
  first_name?: string;
  last_name?: string;
}

/** Each result is wrapped in the name of its type. */
export async function list<Wrapped>(api: Api, route: string, query: object, wanted = 20): Promise<Wrapped[]> {
  return collect(wanted, async (offset: string | undefined) => {
    const page = await api.get<{ list: Wrapped[]; next_offset?: string }>(route, {
      ...query,
      limit: wanted,
      offset,
    });
    return { items: page.list, next: page.next_offset };
  });
}

/** One email can have several customer records. */
export async function customersOf(api: Api, owner: Owner): Promise<[Customer, ...Customer[]]> {
  const found = await list<{ customer: Customer }>(api, '/customers', { email: { is: owner.email } }, 5);
  const [first, ...others] = found
    .map(({ customer }) => customer)
    .filter(({ email }) => isOwner(owner, email));
  return first ? [first, ...others] : notFound();
}

export async function requireCustomer(api: Api, owner: Owner, id: string): Promise<void> {
  const { customer } = await api.get<{ customer: Customer }>(path`/customers/${id}`);
  requireOwner(owner, customer.email);
}

export async function catalogVersion(api: Api): Promise<string | undefined> {
  const { configurations } = await api.get<{ configurations: { product_catalog_version: string }[] }>(
    '/configurations',
  );
  return configurations[0]?.product_catalog_version;
}
