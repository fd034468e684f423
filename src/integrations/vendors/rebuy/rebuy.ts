import { z } from 'zod';
import {
  formatMoney,
  money,
  notFound,
  operationsFor,
  path,
  productId,
  refuse,
  secret,
  shopCurrency,
  VendorError,
  withoutGid,
  type Connector,
  type VendorApi,
} from '../../kit/index.js';

const credentials = z.strictObject({
  api_key: secret('The public API key, from Settings > API Keys in the Rebuy admin'),
  currency: shopCurrency,
  external_ids: z
    .literal('shopify')
    .optional()
    .describe(
      'Only for list_purchased: "shopify", if the external_id of your customers is their Shopify customer id',
    ),
});
type Given = z.output<typeof credentials>;
type Api = VendorApi<Given>;

const { read } = operationsFor<Given>();

const MAX_PRODUCTS = 5;
const MAX_VARIANTS = 10;

interface Products {
  data: {
    id: number;
    title: string;
    handle: string;
    variants: { id: number; title: string; price: string }[];
    metadata?: { purchased_quantity?: string };
  }[];
  metadata?: { shopify_customer?: { id: number | string } | null };
}

const productIds = z.array(productId).min(1).max(10);

async function fetchProducts(api: Api, route: string, query?: object): Promise<Products> {
  const answer = await api.get<Partial<Products> | null>(route, { ...query, limit: MAX_PRODUCTS });
  // What Rebuy's errors look like is not documented.
  if (!Array.isArray(answer?.data)) throw new VendorError('unclear', 'The answer held no products.');
  return { ...answer, data: answer.data };
}

function show({ credentials: { currency } }: Api, { data }: Products): object[] {
  return data.map(({ id, title, handle, variants, metadata }) => ({
    id,
    title,
    handle,
    times_bought: metadata?.purchased_quantity && Number(metadata.purchased_quantity),
    variant_count: variants.length,
    variants: variants.slice(0, MAX_VARIANTS).map((variant) => ({
      id: variant.id,
      title: variant.title,
      price: formatMoney(money(variant.price, currency)),
    })),
  }));
}

async function products(api: Api, route: string, ids?: string[]): Promise<object[]> {
  return show(api, await fetchProducts(api, route, { shopify_product_ids: ids?.map(withoutGid).join(',') }));
}

export const rebuy: Connector<Given> = {
  slug: 'rebuy',
  name: 'Rebuy',
  credentials,
  baseUrl: () => 'https://rebuyengine.com/api/v1',
  authorize: ({ api_key }) => ({ query: { key: api_key } }),
  check: (api) => fetchProducts(api, '/products/recommended'),
  notes: {
    checkedAgainst: "Facts from Rebuy's docs and public storefront code; no spec",
    notOffered:
      'Look-up by email, abandoned carts, churn figures, or a win-back link whose owner can be checked',
  },
  operations: [
    read({
      name: 'recommend_products',
      title: 'Recommend products',
      description:
        'Products that go well with the given ones, with prices. For alternatives, use list_similar_products.',
      input: z.strictObject({ product_ids: productIds.optional() }),
      boundTo: [],
      run: (api, { product_ids }) => products(api, '/products/recommended', product_ids),
    }),
    read({
      name: 'list_similar_products',
      title: 'List similar products',
      description: 'Alternatives to the given products, with prices.',
      input: z.strictObject({ product_ids: productIds }),
      boundTo: [],
      run: (api, { product_ids }) => products(api, '/products/similar_products', product_ids),
    }),
    read({
      name: 'list_popular_products',
      title: 'List popular products',
      description: "The shop's best sellers, or what is trending, with prices.",
      input: z.strictObject({ ranking: z.enum(['top_sellers', 'trending_products']) }),
      boundTo: [],
      run: (api, { ranking }) => products(api, path`/products/${ranking}`),
    }),
    read({
      name: 'recommend_by_rule_set',
      title: 'Recommend by a rule set',
      description: "Products chosen by one of the business's own rule sets, with prices.",
      input: z.strictObject({
        rule_set_id: z.int().positive().describe('As given in your instructions'),
        product_ids: productIds.optional(),
      }),
      boundTo: [],
      run: (api, { rule_set_id, product_ids }) => products(api, path`/custom/id/${rule_set_id}`, product_ids),
    }),
    read({
      name: 'list_purchased',
      title: 'List products to buy again',
      description: 'Products in stock that the customer has bought before, and how many times.',
      input: z.strictObject({}),
      boundTo: ['external_id'],
      async run(api, _, customer) {
        // An id from another system could be a different shopper's in Shopify, and Rebuy would answer for them.
        if (!api.credentials.external_ids)
          refuse("The connection does not say that customers' external ids are Shopify's.");
        const id = withoutGid(customer.external_id);
        const found = await fetchProducts(api, '/products/purchased', { shopify_customer_id: id });
        return String(found.metadata?.shopify_customer?.id) === id ? show(api, found) : notFound();
      },
    }),
  ],
};
