import { formatMoney, GET_STOCK, money, notFound, quoted, SEARCH_PRODUCTS } from '../../kit/index.js';
import { ask, read } from './shop.js';

interface Variant {
  title: string;
  sku: string | null;
  price: string;
  availableForSale: boolean;
}

interface Product {
  title: string;
  status: string;
  onlineStoreUrl: string | null;
}

interface Shop {
  currencyCode: string;
}

const SEARCH = `query Products($query: String!) {
  shop { currencyCode }
  products(first: 5, query: $query, sortKey: RELEVANCE) {
    nodes { title status onlineStoreUrl variants(first: 15) { nodes { title sku price availableForSale } } }
  }
}`;

const STOCK = `query Stock($query: String!) {
  shop { currencyCode }
  productVariants(first: 20, query: $query) {
    nodes { title sku price availableForSale inventoryQuantity inventoryItem { tracked } product { title status onlineStoreUrl } }
  }
}`;

const isOnSale = ({ status }: Product): boolean => status === 'ACTIVE';

function show({ title, sku, price, availableForSale }: Variant, { currencyCode }: Shop): object {
  return { variant: title, sku, price: formatMoney(money(price, currencyCode)), available: availableForSale };
}

export const productOperations = [
  read({
    ...SEARCH_PRODUCTS,
    description:
      'Up to five products on sale, with the prices of their first variants. For a quantity, use get_stock.',
    async run(api, { query }) {
      const { shop, products } = await ask<{
        shop: Shop;
        products: { nodes: (Product & { variants: { nodes: Variant[] } })[] };
      }>(api, SEARCH, {
        query: [...query.split(/\s+/).map(quoted), 'status:active'].join(' '),
      });
      return products.nodes.filter(isOnSale).map(({ title, onlineStoreUrl, variants }) => ({
        name: title,
        url: onlineStoreUrl,
        variants: variants.nodes.map((variant) => show(variant, shop)),
      }));
    },
  }),
  read({
    ...GET_STOCK,
    async run(api, { sku }) {
      const { shop, productVariants } = await ask<{
        shop: Shop;
        productVariants: {
          nodes: (Variant & {
            inventoryQuantity: number | null;
            inventoryItem: { tracked: boolean };
            product: Product;
          })[];
        };
      }>(api, STOCK, { query: `sku:${quoted(sku)}` });
      const variant =
        productVariants.nodes.find(
          (each) => each.sku?.toLowerCase() === sku.toLowerCase() && isOnSale(each.product),
        ) ?? notFound();
      return {
        name: variant.product.title,
        ...show(variant, shop),
        quantity: variant.inventoryItem.tracked ? variant.inventoryQuantity : undefined,
      };
    },
  }),
];
