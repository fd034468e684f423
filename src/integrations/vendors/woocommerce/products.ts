import { formatMoney, GET_STOCK, money, notFound, path, SEARCH_PRODUCTS } from '../../kit/index.js';
import { list, read, type Api } from './site.js';

interface Product {
  id: number;
  name: string;
  sku: string;
  status: string;
  price: string;
  permalink: string;
  stock_status: string;
  stock_quantity: number | null;
  variations?: number[];
  attributes: { option?: string }[];
}

/** Without a status, drafts and private products come too. */
function published(api: Api, route: string, query: object, wanted: number): Promise<Product[]> {
  return list<Product>(
    api,
    route,
    { ...query, status: 'publish' },
    wanted,
    ({ status }) => status === 'publish',
  );
}

async function currencyOf(api: Api): Promise<string> {
  return (await api.get<{ code: string }>('/data/currencies/current')).code;
}

function offer({ sku, price, stock_status, stock_quantity }: Product, currency: string): object {
  return {
    sku,
    price: price ? formatMoney(money(price, currency)) : null,
    stock_status,
    quantity: stock_quantity ?? undefined,
  };
}

async function show(api: Api, product: Product, currency: string): Promise<object> {
  const variants = product.variations?.length
    ? await published(api, path`/products/${product.id}/variations`, {}, 15)
    : undefined;
  return {
    name: product.name,
    url: product.permalink,
    ...offer(product, currency),
    variants: variants?.map((variant) => ({
      variant: variant.attributes.map(({ option }) => option).join(' / '),
      ...offer(variant, currency),
    })),
  };
}

export const productOperations = [
  read({
    ...SEARCH_PRODUCTS,
    async run(api, { query }) {
      const [products, currency] = await Promise.all([
        published(api, '/products', { search: query }, 5),
        currencyOf(api),
      ]);
      return Promise.all(products.map((product) => show(api, product, currency)));
    },
  }),
  read({
    ...GET_STOCK,
    async run(api, { sku }) {
      const products = await published(api, '/products', { sku }, 5);
      const product = products.find((each) => each.sku.toLowerCase() === sku.toLowerCase()) ?? notFound();
      return show(api, product, await currencyOf(api));
    },
  }),
];
