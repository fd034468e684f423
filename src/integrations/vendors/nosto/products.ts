import { z } from 'zod';
import {
  formatMoney,
  graphql,
  money,
  notFound,
  operationsFor,
  productId,
  refuse,
  requireOwner,
  secret,
  setting,
  shopCurrency,
  withoutGid,
  type VendorApi,
} from '../../kit/index.js';

export const credentials = z.strictObject({
  apps_token: secret(
    'The API_APPS token, from Settings > Authentication Tokens. Nosto support may have to switch it on',
  ),
  currency: shopCurrency,
  account_id: setting(
    'Only for search_products: the account id, from Settings > Account Settings',
  ).optional(),
  email_token: secret(
    'Only for set_email_consent: the API_EMAIL token, from Settings > Authentication Tokens',
  ).optional(),
});
export type Given = z.output<typeof credentials>;
type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();

export const ENDPOINT = '/graphql';
const SEARCH_ENDPOINT = 'https://search.nosto.com/v1/graphql';

const SIZE = 'minProducts: 1, maxProducts: 10';
const PRIMARY = 'primary { productId name url price }';
const recos = (field: string): string =>
  `recos(preview: true, image: VERSION_ORIGINAL) { found: ${field} { ${PRIMARY} } }`;

const FOR_CUSTOMER = `query ($email: String!) { identity(email: $email) {
  email ${recos(`history(params: { ${SIZE}, showRelatedProducts: true, skipBoughtProducts: true })`)}
} }`;
const RELATED = `query ($ids: [String!]!) {
  ${recos(`related(relationship: VIEWED_TOGETHER, productIds: $ids, params: { ${SIZE} })`)}
}`;
const BEST_SELLERS = `{ ${recos(`toplist(hours: 168, sort: BUYS, params: { ${SIZE} })`)} }`;
const ONE = `query ($id: String!) {
  product(id: $id) { productId name url price listPrice skus { name price availability } }
}`;
const SEARCH = `query ($accountId: String!, $query: String!) {
  search(accountId: $accountId, query: $query, products: { size: 10, from: 0 }) {
    products { hits { productId name price } }
  }
}`;

type Price = number | string | null;

interface Product {
  productId: string;
  name: string;
  url?: string;
  price: Price;
}

interface Recommended {
  recos: { found: { primary: Product[] } | null };
}

function priced({ credentials: { currency } }: Api, price: Price): string | undefined {
  return price === null ? undefined : formatMoney(money(price, currency));
}

function show(api: Api, product: Product): object {
  return { id: product.productId, name: product.name, url: product.url, price: priced(api, product.price) };
}

function showAll(api: Api, { recos: { found } }: Recommended): object[] {
  return found?.primary.map((product) => show(api, product)) ?? [];
}

export const productOperations = [
  read({
    name: 'recommend_for_customer',
    title: 'Recommend for the customer',
    description:
      'Products picked from what the customer has looked at, without those they bought. For anyone, use list_best_sellers.',
    input: z.strictObject({}),
    boundTo: ['email'],
    async run(api, _, customer) {
      const { identity } = await graphql<{ identity: (Recommended & { email: string }) | null }>(
        api,
        ENDPOINT,
        FOR_CUSTOMER,
        { email: customer.email },
      );
      if (!identity) notFound();
      requireOwner(customer, identity.email);
      return showAll(api, identity);
    },
  }),
  read({
    name: 'list_related_products',
    title: 'List related products',
    description: 'Products that shoppers view together with the given ones, with prices and links.',
    input: z.strictObject({ product_ids: z.array(productId).min(1).max(10) }),
    boundTo: [],
    run: async (api, { product_ids }) =>
      showAll(api, await graphql(api, ENDPOINT, RELATED, { ids: product_ids.map(withoutGid) })),
  }),
  read({
    name: 'list_best_sellers',
    title: 'List best sellers',
    description: 'The products bought most in the past week, with prices and links.',
    input: z.strictObject({}),
    boundTo: [],
    run: async (api) => showAll(api, await graphql(api, ENDPOINT, BEST_SELLERS)),
  }),
  read({
    name: 'get_product',
    title: 'Get product',
    description:
      'One product, with the price and availability of each variant. search_products finds its id.',
    input: z.strictObject({ product_id: productId }),
    boundTo: [],
    async run(api, { product_id }) {
      const { product } = await graphql<{
        product:
          | (Product & { listPrice: Price; skus: { name: string; price: Price; availability: string }[] })
          | null;
      }>(api, ENDPOINT, ONE, { id: withoutGid(product_id) });
      if (!product) notFound();
      return {
        ...show(api, product),
        list_price: priced(api, product.listPrice),
        variants: product.skus.map(({ name, price, availability }) => ({
          name,
          price: priced(api, price),
          availability,
        })),
      };
    },
  }),
  read({
    name: 'search_products',
    title: 'Search products',
    description: 'Up to ten products that match some words, with prices. get_product has the details.',
    input: z.strictObject({ query: z.string().trim().min(1).max(200) }),
    boundTo: [],
    async run(api, { query }) {
      const accountId = api.credentials.account_id ?? refuse('The connection has no account_id.');
      const { search } = await graphql<{ search: { products: { hits: Product[] } } }>(
        api.anonymous(),
        SEARCH_ENDPOINT,
        SEARCH,
        { accountId, query },
      );
      return search.products.hits.map((product) => show(api, product));
    },
  }),
];
