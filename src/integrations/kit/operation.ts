import type { z } from 'zod';
import type { Identifier } from '../../customers/customer.js';
import type { Credentials } from './connector.js';
import type { Money } from './money.js';
import type { VendorApi } from './vendor-api.js';
import { notFound } from './vendor-error.js';

/** The verified identifiers that an operation asked for. They never come from the model. */
export type Owner<Bound extends Identifier = 'email'> = Record<Bound, string>;

interface About<Input extends z.ZodObject, Bound extends Identifier> {
  name: string;
  title: string;
  /** For the model: what comes back, and which sibling suits another need. */
  description: string;
  input: Input;
  /** The identifiers that bind it to the customer. Empty only for what anyone may see, such as products. */
  boundTo: Bound[];
}

export interface Read<
  Given extends Credentials,
  Input extends z.ZodObject,
  Bound extends Identifier,
> extends About<Input, Bound> {
  /** Returns what an agent needs, and no more. */
  run(api: VendorApi<Given>, input: z.output<Input>, customer: Owner<Bound>): Promise<unknown>;
}

export interface Write<
  Given extends Credentials,
  Input extends z.ZodObject,
  Bound extends Identifier,
  Plan,
> extends About<Input, Bound> {
  /** How long the vendor honours `key`. Without it, the write is never resent. */
  keyLifetimeSeconds?: number;
  /**
   * Reads only: checks the owner, and works out what would happen. It runs for the approver and again before
   * sending. If `money` or `plan` differ then, the approval is stale, so they must hold nothing that drifts.
   */
  prepare(
    api: VendorApi<Given>,
    input: z.output<Input>,
    customer: Owner<Bound>,
  ): Promise<{ summary: string; money?: Money; plan: Plan }>;
  /** Makes the change from the stored plan alone, so that a resend is the same request. */
  send(api: VendorApi<Given>, plan: Plan, key: string): Promise<unknown>;
}

export type Operation<Given extends Credentials = Credentials> =
  | ({ effect: 'read' } & Read<Given, z.ZodObject, Identifier>)
  | ({ effect: 'write' } & Write<Given, z.ZodObject, Identifier, unknown>);

/** `read` and `write`, typed for one connector's credentials. */
export function operationsFor<Given extends Credentials>(): {
  read: <Input extends z.ZodObject, Bound extends Identifier>(
    read: Read<Given, Input, Bound>,
  ) => Operation<Given>;
  write: <Input extends z.ZodObject, Bound extends Identifier, Plan>(
    write: Write<Given, Input, Bound, Plan>,
  ) => Operation<Given>;
} {
  return {
    read: (read) => ({ ...read, effect: 'read' }),
    write: (write) => ({ ...write, effect: 'write' }),
  };
}

/** Vendors' searches match loosely, so what comes back is always compared again. */
export function isOwner(customer: Owner, ...emails: (string | null | undefined)[]): boolean {
  return emails.some((email) => email?.trim().toLowerCase() === customer.email.toLowerCase());
}

/** Someone else's record reads exactly like one that does not exist. */
export function requireOwner(customer: Owner, ...emails: (string | null | undefined)[]): void {
  if (!isOwner(customer, ...emails)) notFound();
}
