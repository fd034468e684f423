import { expect } from '@jest/globals';
import { PRIVATE } from './fixture.js';

export const NEW_ADDRESS = {
  first_name: 'Kim',
  last_name: 'Park',
  line1: '2 New Street',
  city: 'Portland',
  region: 'OR',
  postal_code: '97201',
  country_code: 'US',
};
export const NEW_ADDRESS_SHOWN = 'Kim Park, 2 New Street, Portland, OR, 97201, US';

export const ORDER = { order_number: '#1001' };

/** What every store's mock holds: one order for 40 euros, of two mugs. */
export function orderCases(number: string, shipping: object) {
  return {
    list_orders: {
      input: {},
      result: [{ number, total: '40.00 EUR', placed_at: '2026-11-02T09:30:00.000Z' }],
      whenMissing: [],
      paged: true as const,
    },
    get_order: {
      input: ORDER,
      result: { number, refunded: '5.00 EUR', items: [{ name: PRIVATE, quantity: 2 }], shipping },
    },
  };
}

export const refusal = (words: string) => ({
  kind: 'refused',
  code: 'refused',
  text: expect.stringContaining(words),
});
