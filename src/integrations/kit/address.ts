import { z } from 'zod';

const line = z.string().trim().max(200);

/** A whole postal address. Lines that are left out are empty, so that none of an old address stays behind. */
export const addressSchema = z.strictObject({
  first_name: line.min(1),
  last_name: line.min(1),
  company: line.default(''),
  line1: line.min(1),
  line2: line.default(''),
  city: line.min(1),
  region: line.default('').describe('The code of the state or province, such as CA'),
  postal_code: line.default(''),
  country_code: z.string().regex(/^[A-Z]{2}$/, 'must be two capital letters, such as US'),
});
export type Address = z.output<typeof addressSchema>;

export function oneLine(...parts: (string | null | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}

export function formatAddress(address: Address): string {
  const { first_name, last_name, company, line1, line2, city, region, postal_code, country_code } = address;
  return oneLine(
    `${first_name} ${last_name}`,
    company,
    line1,
    line2,
    city,
    region,
    postal_code,
    country_code,
  );
}
