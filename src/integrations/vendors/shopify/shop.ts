import { z } from 'zod';
import {
  graphql,
  money,
  operationsFor,
  secret,
  setting,
  subdomain,
  type Money,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z
  .strictObject({
    shop: subdomain('The first part of your Shopify address: "acme" for acme.myshopify.com'),
    client_id: setting("From your app's settings in the Dev Dashboard").optional(),
    client_secret: secret(
      "From your app's settings in the Dev Dashboard. If the store is in another organisation, sign in as well",
    ).optional(),
    scopes: setting(
      'What a sign-in asks for, with commas, if not the default. Orders older than 60 days need read_all_orders',
    ).optional(),
    access_token: secret(
      'Instead of a client: the Admin API token (shpat_...) of a custom app made before 2026',
    ).optional(),
  })
  .refine(({ access_token, client_id, client_secret }) => access_token ?? (client_id && client_secret), {
    path: ['client_secret'],
    error: 'is needed, with client_id, unless there is an access_token',
  });
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export function ask<Data>(api: Api, query: string, variables?: object): Promise<Data> {
  return graphql<Data>(api, '/api/2026-10/graphql.json', query, variables);
}

export interface MoneyV2 {
  amount: string;
  currencyCode: string;
}

export interface MoneyBag {
  presentmentMoney: MoneyV2;
}

/** What the customer saw and paid, which is also the currency of refunds. */
export const PRESENTMENT = '{ presentmentMoney { amount currencyCode } }';

export function presented({ presentmentMoney: { amount, currencyCode } }: MoneyBag): Money {
  return money(amount, currencyCode);
}
