import { z } from 'zod';
import { addressSchema } from './address.js';
import { byOrderNumber, itemsAndShipping } from './store.js';

// What the model is told of the operations that stores have in common.

const anyone: never[] = [];
const buyer: 'email'[] = ['email'];

export const GET_STOCK = {
  name: 'get_stock',
  title: 'Get stock',
  description: 'The price and stock of one SKU. To find a SKU, use search_products.',
  input: z.strictObject({ sku: z.string().trim().min(1).max(200) }),
  boundTo: anyone,
};

export const SEARCH_PRODUCTS = {
  name: 'search_products',
  title: 'Search products',
  description:
    'Up to five products on sale, with prices, stock and their first variants. For one SKU, use get_stock.',
  input: z.strictObject({
    query: z.string().trim().min(1).max(200).describe("A few words of the product's name"),
  }),
  boundTo: anyone,
};

export const GET_CUSTOMER = {
  name: 'get_customer',
  title: 'Get store account',
  description: "The customer's name and saved addresses. A guest has no account, but may have orders.",
  input: z.strictObject({}),
  boundTo: buyer,
};

export const QUOTE_REFUND = {
  name: 'quote_refund',
  title: 'Quote refund',
  description:
    'What refund_order would pay back for these items, with tax and discounts. It changes nothing.',
  input: itemsAndShipping,
  boundTo: buyer,
};

export const CHANGE_ADDRESS = {
  name: 'change_address',
  title: 'Change shipping address',
  description: 'Replaces the shipping address of an order that has not shipped, within the same country.',
  input: byOrderNumber.extend({ address: addressSchema }),
  boundTo: buyer,
};

export const ADD_ORDER_NOTE = {
  name: 'add_order_note',
  title: 'Add order note',
  description: 'Leaves a note on an order for staff. The customer does not see it.',
  input: byOrderNumber.extend({ note: z.string().trim().min(1).max(2000) }),
  boundTo: buyer,
};
