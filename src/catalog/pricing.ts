/** What an order costs and whether there is stock for it, as pure functions. */
import { Decimal } from 'decimal.js';
import type { Refusal } from '../executions/tool.js';
import type { OrderContent } from './catalog-order.entity.js';
import { availableOf, type StockedProduct } from './products.js';

export interface Wanted {
  sku: string;
  quantity: number;
}

export function price(wanted: Wanted[], products: StockedProduct[]): OrderContent | Refusal {
  const items: OrderContent['items'] = [];
  for (const sku of [...new Set(wanted.map((line) => line.sku))].sort()) {
    const product = products.find((each) => each.sku === sku);
    if (!product)
      return {
        code: 'unknown_product',
        text: `Not ordered: no product has the sku "${sku}". Use search_products.`,
      };
    const quantity = wanted.reduce((sum, line) => sum + (line.sku === sku ? line.quantity : 0), 0);
    items.push({ sku, name: product.name, quantity, unit_price: Number(product.price) });
  }
  const [currency, another] = new Set(products.map((product) => product.currency));
  if (!currency || another)
    return {
      code: 'mixed_currencies',
      text: 'Not ordered: these products are priced in different currencies. Order them apart.',
    };
  const total = Decimal.sum(
    ...items.map(({ unit_price, quantity }) => new Decimal(unit_price).times(quantity)),
  );
  return { items, total: total.toNumber(), currency };
}

/** A stranger can open any number of conversations, so all guests share one `guestShare` of each product's stock. */
export function refuseShortage(
  { items }: OrderContent,
  products: StockedProduct[],
  guestShare?: number,
): Refusal | undefined {
  for (const product of products) {
    const { sku, name, stock, held_by_guests } = product;
    const quantity = items.find((item) => item.sku === sku)?.quantity ?? 0;
    const available = availableOf(product);
    if (stock === null || available === null) continue;
    if (quantity > available)
      return { code: 'out_of_stock', text: `Not ordered: ${available} of "${name}" are available.` };
    const forGuests =
      guestShare === undefined ? available : Math.max(Math.ceil(stock * guestShare) - held_by_guests, 0);
    if (quantity > forGuests)
      return {
        code: 'customer_not_verified',
        text: `Not ordered: only ${forGuests} of "${name}" can be held for an unverified customer for now. Verify them to order more.`,
      };
  }
  return undefined;
}
