import { Decimal } from 'decimal.js';
import { decimalsOf } from '../../platform/currency.js';
import { refuse } from './vendor-error.js';

export { decimalsOf };

/** In major units: 12.5 with USD is twelve dollars fifty. */
export interface Money {
  amount: number;
  currency: string;
}

export function money(amount: Decimal.Value, currency: string): Money {
  return { amount: new Decimal(amount).toNumber(), currency: currency.toUpperCase() };
}

/** Pass `decimals` where a vendor counts a currency its own way. */
export function fromMinorUnits(units: number, currency: string, decimals = decimalsOf(currency)): Money {
  return money(new Decimal(units).div(10 ** decimals), currency);
}

/** Refuses an amount that the currency cannot hold, rather than round what was approved. */
export function toMinorUnits({ amount, currency }: Money, decimals = decimalsOf(currency)): number {
  const units = new Decimal(amount).times(10 ** decimals);
  if (!units.isInteger()) refuse(`${amount} has more decimal places than ${currency} allows.`);
  return units.toNumber();
}

/** As the model and approvers read it: "12.50 USD". */
export function formatMoney({ amount, currency }: Money): string {
  const value = new Decimal(amount);
  return `${value.toFixed(Math.max(decimalsOf(currency), value.decimalPlaces()))} ${currency}`;
}
