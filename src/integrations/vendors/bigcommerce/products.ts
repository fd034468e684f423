import { formatMoney, GET_STOCK, money, notFound, SEARCH_PRODUCTS } from '../../kit/index.js';
import { read, type Api } from './account.js';

interface Offer {
  sku: string;
  calculated_price: number;
  inventory_level: number;
}

interface Product extends Offer {
  name: string;
  is_visible: boolean;
  is_price_hidden?: boolean;
  availability: string;
  inventory_tracking: 'none' | 'product' | 'variant';
  variants: (Offer & { option_values: { label: string }[] })[];
}

async function find(api: Api, filter: object): Promise<object[]> {
  const [{ data }, { currency }] = await Promise.all([
    api.get<{ data: Product[] }>('/v3/catalog/products', {
      ...filter,
      is_visible: true,
      include: 'variants',
      limit: 5,
    }),
    api.get<{ currency: string }>('/v2/store'),
  ]);
  return data.filter(({ is_visible }) => is_visible).map((product) => show(product, currency));
}

function show(product: Product, currency: string): object {
  const offer = (
    { sku, calculated_price, inventory_level }: Offer,
    level: Product['inventory_tracking'],
  ): object => ({
    sku,
    price: product.is_price_hidden ? undefined : formatMoney(money(calculated_price, currency)),
    quantity: product.inventory_tracking === level ? inventory_level : undefined,
  });
  return {
    name: product.name,
    availability: product.availability,
    ...offer(product, 'product'),
    variants: product.variants
      .filter(({ option_values }) => option_values.length > 0)
      .slice(0, 15)
      .map((variant) => ({
        variant: variant.option_values.map(({ label }) => label).join(' / '),
        ...offer(variant, 'variant'),
      })),
  };
}

export const productOperations = [
  read({
    ...SEARCH_PRODUCTS,
    run: (api, { query }) => find(api, { keyword: query }),
  }),
  read({
    ...GET_STOCK,
    description:
      "The price and stock of a product by its main SKU. For a variant's SKU, use search_products.",
    run: async (api, { sku }) => (await find(api, { sku }))[0] ?? notFound(),
  }),
];
