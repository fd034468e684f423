import { z } from 'zod';
import { formatMoney, money } from '../integrations/kit/money.js';
import { failure, isRefused, success } from '../payments/holds.js';
import { takesPayments } from '../payments/payments.js';
import type { Database } from '../platform/database/database.js';
import { labelSchema } from '../platform/http/validation.js';
import { cut } from '../platform/outbound/answer-text.js';
import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { defineBuiltin } from '../tools/builtin/define-builtin.js';
import { optionalText } from '../tools/builtin/optional-text.js';
import type { CatalogOrders } from './catalog-orders.js';
import { skuSchema } from './product.schema.js';
import { availableOf, type Products } from './products.js';

const PRODUCTS_SHOWN = 10;
const DESCRIPTION_SHOWN = 800;

export function searchProductsTool(products: Products): Builtin {
  return defineBuiltin({
    name: 'search_products',
    title: 'Search products',
    description: 'Finds products in the catalog, with their sku, price and how many are available.',
    effect: 'read',
    input: z.strictObject({
      query: optionalText('A few words or a sku. Leave it out to browse', labelSchema),
    }),

    async run({ config, arguments: { query = '' } }) {
      const found = await products.search(config.id, query, PRODUCTS_SHOWN + 1);
      return success({
        products: found.slice(0, PRODUCTS_SHOWN).map((product) => ({
          sku: product.sku,
          name: product.name,
          description: product.description ? cut(product.description, DESCRIPTION_SHOWN) : undefined,
          price: formatMoney(money(product.price, product.currency)),
          available: availableOf(product) ?? 'unlimited',
        })),
        more_match: found.length > PRODUCTS_SHOWN,
      });
    },
  });
}

const orderRequestSchema = z.strictObject({
  items: z
    .array(z.strictObject({ sku: skuSchema, quantity: z.int().min(1).max(1000) }))
    .min(1)
    .max(50),
  delivery_details: optionalText('The name and address to deliver to, or how it is collected'),
});

export function placeOrderTool(db: Database, orders: CatalogOrders): Builtin {
  return defineBuiltin({
    name: 'place_order',
    title: 'Place order',
    description:
      "Orders products at the catalog's prices, once the customer has agreed, and holds them for a short time. Then call take_payment with the order's number.",
    effect: 'write',
    input: orderRequestSchema,
    // The same request returns the same order while that is unpaid.
    repeatable: true,
    policy: { require_approval: false },
    isAvailable: takesPayments,

    async prepare({ config, context, arguments: request }) {
      const quote = await orders.quote(db, config, context.customer, request);
      if (isRefused(quote)) return quote;
      const { items, total, currency } = quote.content;
      const goods = items.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ');
      return {
        summary: `Order ${goods} for ${formatMoney(money(total, currency))}`,
        amount: total,
        currency,
      };
    },

    async commit({ executionId, arguments: request, prepared }, conversation) {
      const order = await orders.place(conversation, executionId, request, prepared?.amount);
      if (isRefused(order)) return failure(order);
      const { number, status, items, total, currency } = order;
      return success({ number, status, items, total: formatMoney(money(total, currency)) });
    },
  });
}

export function cancelUnpaidOrderTool(orders: CatalogOrders): Builtin {
  return defineBuiltin({
    name: 'cancel_unpaid_order',
    title: 'Cancel unpaid order',
    description:
      'Cancels an order from place_order that is not paid yet. To change one, cancel it and place another.',
    effect: 'write',
    input: z.strictObject({ order_number: z.string().max(100) }),
    repeatable: true,
    policy: { require_approval: false },
    isAvailable: takesPayments,

    async commit(call, conversation) {
      return (await orders.cancelOwn(conversation, call.arguments.order_number))
        ? success({ status: 'cancelled' })
        : failure({ code: 'order_not_found', text: 'This customer has no unpaid order with this number.' });
    },
  });
}
