import type { ProjectConfig } from '../configuration/project-config.js';
import type { Customer } from '../customers/customer.js';
import { identifiersOf, verifiedDigests } from '../customers/customers.js';
import type { Parcel } from '../integrations/kit/store.js';
import type { Order } from './order.schema.js';

export interface SourcedOrder extends Order {
  /** A customer whose order it is although their identifiers have changed. */
  customerId?: string;
  /** When it was placed or, failing that, first seen. */
  listedAt: Date;
  /** Besides the one in `shipping`. */
  otherParcels?: Parcel[];
}

/** A source could not be read, which must not pass for an order that does not exist. */
export class SourceUnavailable extends Error {}

/** Where orders come from. A source only fetches: `OrderLookup` decides who may see what it returns. */
export interface OrderSource {
  /** `number` is as the customer typed it. A source may leave out what was not bought under `email`. */
  find(project: ProjectConfig, number: string, email: string | undefined): Promise<SourcedOrder | undefined>;
  /** At least the newest `limit`. */
  recent(project: ProjectConfig, customer: Customer, limit: number): Promise<SourcedOrder[]>;
}

export function verifiedEmail({ verified, email }: Customer): string | undefined {
  return verified.includes('email') ? email : undefined;
}

export function belongsTo(project: ProjectConfig, order: SourcedOrder, customer: Customer): boolean {
  const proven = verifiedDigests(project, customer);
  return (
    order.customerId === customer.id ||
    identifiersOf(project, order.customer).some(({ digest }) => proven.some((own) => own.equals(digest)))
  );
}
