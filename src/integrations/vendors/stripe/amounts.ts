import { formatMoney, fromMinorUnits, toMinorUnits, type Money } from '../../kit/index.js';

// Stripe's own lists. It counts ISK, UGX, HUF and IDR in hundredths, although they are written without decimals.
const ZERO_DECIMAL = new Set('BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF'.split(' '));
const THREE_DECIMAL = new Set(['BHD', 'JOD', 'KWD', 'OMR', 'TND']);
const WHOLE_ONLY = new Set(['ISK', 'UGX']);

function decimals(currency: string): number {
  const code = currency.toUpperCase();
  if (ZERO_DECIMAL.has(code)) return 0;
  return THREE_DECIMAL.has(code) ? 3 : 2;
}

/** Refuses an amount that Stripe cannot take in that currency. */
export function toStripeAmount(value: Money): number {
  if (WHOLE_ONLY.has(value.currency.toUpperCase())) return toMinorUnits(value, 0) * 100;
  return toMinorUnits(value, decimals(value.currency));
}

export function fromStripeAmount(units: number, currency: string): Money {
  return fromMinorUnits(units, currency, decimals(currency));
}

export function formatStripeAmount(units: number, currency: string): string {
  return formatMoney(fromStripeAmount(units, currency));
}
