import { refuse } from './vendor-error.js';

/** A number without its country code is refused, since a guess could name someone else. */
export function toE164(phone: string): string {
  const compact = phone.replace(/[\s().-]/g, '');
  if (!/^\+[1-9]\d{6,14}$/.test(compact))
    refuse("The customer's phone number must start with + and a country code.");
  return compact;
}
