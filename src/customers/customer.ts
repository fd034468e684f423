export const IDENTIFIERS = ['external_id', 'email', 'phone'] as const;
export type Identifier = (typeof IDENTIFIERS)[number];

/** A `sender_id` says who writes to one account on a channel. Only that channel gives one: nobody can claim it. */
export const VERIFIABLE = [...IDENTIFIERS, 'sender_id'] as const;
export type Verifiable = (typeof VERIFIABLE)[number];

export interface Profile extends Partial<Record<Verifiable, string>> {
  name?: string;
  attributes?: Record<string, string | number | boolean>;
  /** Unproven replacements for verified identifiers, which stay in use meanwhile. */
  pending?: Partial<Record<Identifier, string>>;
  /** The identifiers that someone vouched for or the customer proved. The others are only claims. */
  verified: Verifiable[];
}

export interface Customer extends Profile {
  id: string;
}

export function isVerified(customer: Profile): boolean {
  return customer.verified.length > 0;
}
