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

/** Each vendor has its own list of `decimals`, which is not how a currency is written. */
export function fromMinorUnits(units: number, currency: string, decimals: number): Money {
  return money(new Decimal(units).div(10 ** decimals), currency);
}

/** Refuses an amount that the currency cannot hold, rather than round what was approved. */
export function toMinorUnits({ amount, currency }: Money, decimals: number): number {
  const units = new Decimal(amount).times(10 ** decimals);
  if (!units.isInteger()) refuse(`${amount} has more decimal places than ${currency} allows.`);
  return units.toNumber();
}

/** Refuses a refund of more than is `left`, or one that the currency cannot hold. */
export function refundOutOf(left: Money, amount: number): Money {
  const refund = money(amount, left.currency);
  toMinorUnits(refund, decimalsOf(left.currency));
  if (amount > left.amount) refuse(`Only ${formatMoney(left)} is left to refund.`);
  return refund;
}

/** As the model and approvers read it: "12.50 USD". */
export function formatMoney({ amount, currency }: Money): string {
  const value = new Decimal(amount);
  return `${value.toFixed(Math.max(decimalsOf(currency), value.decimalPlaces()))} ${currency}`;
}
