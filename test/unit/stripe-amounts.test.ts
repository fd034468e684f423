import { expect, test } from '@jest/globals';
import { fromStripeAmount, toStripeAmount } from '../../src/integrations/vendors/stripe/amounts.js';

test.each([
  [19.99, 'USD', 1999],
  [500, 'JPY', 500],
  [500, 'MGA', 500],
  [5, 'ISK', 500],
  [5, 'UGX', 500],
  [10.45, 'HUF', 1045],
  [15_000, 'IDR', 1_500_000],
  [5.12, 'KWD', 5120],
])('%d %s is %d to Stripe, and back', (amount, currency, units) => {
  expect(toStripeAmount({ amount, currency })).toBe(units);
  expect(fromStripeAmount(units, currency.toLowerCase())).toEqual({ amount, currency });
});

test.each([
  [0.001, 'USD'],
  [1.5, 'JPY'],
  [1.5, 'ISK'],
])('%d %s is refused, not rounded', (amount, currency) => {
  expect(() => toStripeAmount({ amount, currency })).toThrow('refused');
});
