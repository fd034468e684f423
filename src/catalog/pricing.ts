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
    const quantity = quantityOf(sku, wanted);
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

/** How much of each product's stock may be held unpaid, so that nobody can empty the shelves for free. */
export interface Allowance {
  /** The customer's other unpaid orders. */
  unpaid: OrderContent[];
  customerShare?: number;
  /** Only for a guest. A stranger can open any number of conversations, so all guests have one share between them. */
  guestShare?: number;
}

function quantityOf(sku: string, items: Wanted[]): number {
  return items.reduce((sum, item) => sum + (item.sku === sku ? item.quantity : 0), 0);
}

export function refuseShortage(
  { items }: OrderContent,
  products: StockedProduct[],
  { unpaid, customerShare = 1, guestShare = 1 }: Allowance,
): Refusal | undefined {
  const held = unpaid.flatMap((order) => order.items);
  for (const product of products) {
    const { sku, name, stock, held_by_guests } = product;
    const quantity = quantityOf(sku, items);
    const available = availableOf(product);
    if (stock === null || available === null) continue;
    if (quantity > available)
      return { code: 'out_of_stock', text: `Not ordered: ${available} of "${name}" are available.` };
    const leftOf = (share: number, used: number): number =>
      Math.max(new Decimal(stock).times(share).ceil().toNumber() - used, 0);
    const forCustomer = leftOf(customerShare, quantityOf(sku, held));
    const forGuests = leftOf(guestShare, held_by_guests);
    // Being verified helps only a guest who is within their own share.
    if (quantity > forCustomer)
      return {
        code: 'too_much_unpaid',
        text: `Not ordered: only ${forCustomer} more of "${name}" can be held for this customer. They can order more once they have paid.`,
      };
    if (quantity > forGuests)
      return {
        code: 'customer_not_verified',
        text: `Not ordered: only ${forGuests} of "${name}" can be held for an unverified customer for now. Verify them to order more.`,
      };
  }
  return undefined;
}
