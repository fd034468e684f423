export const IDENTIFIERS = ['external_id', 'email', 'phone'] as const;
export type Identifier = (typeof IDENTIFIERS)[number];

export interface Profile extends Partial<Record<Identifier, string>> {
  name?: string;
  attributes?: Record<string, string | number | boolean>;
  /** Unproven replacements for verified identifiers, which stay in use meanwhile. */
  pending?: Partial<Record<Identifier, string>>;
  /** The identifiers that someone vouched for or the customer proved. The others are only claims. */
  verified: Identifier[];
}

export interface Customer extends Profile {
  id: string;
}

export function isVerified(customer: Profile): boolean {
  return customer.verified.length > 0;
}
