import type { ProjectConfig } from '../configuration/project-config.js';
import type { Customer } from '../customers/customer.js';
import { identifiersOf, verifiedDigests } from '../customers/customers.js';
import type { Order } from './order.schema.js';

/** `customerId` names a customer whose order it is although their identifiers have changed. */
export type SourcedOrder = Order & { customerId?: string };

/** Where orders come from. A source only fetches: `OrderLookup` decides who may see what it returns. */
export interface OrderSource {
  /** `number` is as the customer typed it. */
  find(project: ProjectConfig, number: string): Promise<SourcedOrder | undefined>;
  /** Newest first. */
  recent(project: ProjectConfig, customer: Customer, limit: number): Promise<SourcedOrder[]>;
}

export function belongsTo(project: ProjectConfig, order: SourcedOrder, customer: Customer): boolean {
  const proven = verifiedDigests(project, customer);
  return (
    order.customerId === customer.id ||
    identifiersOf(project, order.customer).some(({ digest }) => proven.some((own) => own.equals(digest)))
  );
}
