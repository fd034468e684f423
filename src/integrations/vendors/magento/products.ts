import { formatMoney, GET_STOCK, money, notFound, path, refuse, SEARCH_PRODUCTS } from '../../kit/index.js';
import { read, search, storeView, type Api, type Filter } from './site.js';

const ENABLED = 1;

interface Product {
  sku: string;
  name: string;
  status: number;
  price?: number;
}

async function onSale(
  api: Api,
  where: Filter[],
  wanted: number,
): Promise<{ name: string; sku: string; list_price?: string }[]> {
  const [products, views] = await Promise.all([
    search<Product>(api, '/products', {
      where: [...where, ['status', ENABLED]],
      wanted,
      keep: ({ status }) => status === ENABLED,
    }),
    api.get<{ code: string; base_currency_code: string }[]>('/store/storeConfigs'),
  ]);
  const view =
    views.find(({ code }) => code === storeView(api.credentials)) ?? refuse('The store view was not found.');
  // A product that is sold through its variants has no price of its own.
  return products.map(({ name, sku, price }) => ({
    name,
    sku,
    list_price: price ? formatMoney(money(price, view.base_currency_code)) : undefined,
  }));
}

async function stockOf(api: Api, sku: string): Promise<object> {
  const { stock_id } = api.credentials;
  if (stock_id) {
    const quantity = await api.get<number>(path`/inventory/get-product-salable-quantity/${sku}/${stock_id}`);
    return { in_stock: quantity > 0, quantity };
  }
  const { is_in_stock, qty } = await api.get<{ is_in_stock: boolean; qty: number }>(path`/stockItems/${sku}`);
  return { in_stock: is_in_stock, quantity: qty };
}

export const productOperations = [
  read({
    ...SEARCH_PRODUCTS,
    description:
      'Up to ten products on sale, with SKU and list price before any offer. For stock, use get_stock.',
    run(api, { query }) {
      const words = query.split(/\s+/).slice(0, 8);
      return onSale(
        api,
        words.map((word) => ['name', `%${word.replace(/[\\%_]/g, '\\$&')}%`, 'like']),
        10,
      );
    },
  }),
  read({
    ...GET_STOCK,
    description: 'The list price and stock of one SKU. To find a SKU, use search_products.',
    async run(api, { sku }) {
      const [product = notFound()] = await onSale(api, [['sku', sku]], 1);
      return { ...product, ...(await stockOf(api, product.sku)) };
    },
  }),
];
