import { Decimal } from 'decimal.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

// Making a format takes far longer than using one.
const formats = new LRUCache<string, Intl.NumberFormat>({
  max: 500,
  memoMethod: (currency) =>
    new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }),
});

export function decimalsOf(currency: string): number {
  return formats.memo(currency).resolvedOptions().maximumFractionDigits ?? 2;
}

/** "$" for USD and for CAD alike. */
export function symbolOf(currency: string): string | undefined {
  return formats
    .memo(currency)
    .formatToParts(1)
    .find(({ type }) => type === 'currency')?.value;
}

let currencies: Set<string> | undefined;
export function isCurrency(code: string): boolean {
  return (currencies ??= new Set(Intl.supportedValuesOf('currency'))).has(code);
}

export const currencySchema = z
  .string()
  .toUpperCase()
  .refine(isCurrency, 'must be a currency code, such as "EUR"');
export const amountSchema = z.number().positive().max(1e9).describe('In major units: 12.5 is twelve fifty');

/** A check for an object with a `currency`, whose `field` must be an amount that the currency can hold. */
export function fitsCurrency<Field extends string>(
  field: Field,
): z.core.$ZodCheck<Record<Field, number> & { currency: string }> {
  return z.refine(
    (value) =>
      !isCurrency(value.currency) || new Decimal(value[field]).decimalPlaces() <= decimalsOf(value.currency),
    { path: [field], error: 'has more decimal places than its currency allows' },
  );
}
