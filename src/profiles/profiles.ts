import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { IDENTIFIERS, VERIFIABLE, type Customer, type Identifier } from '../customers/customer.js';
import type { CustomerView } from '../customers/customer.schema.js';
import { Customers, customerView, identifierDigest, identifiersOf } from '../customers/customers.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';
import { Problem } from '../platform/http/problem.js';
import type { ProfileChanges } from './profile.schema.js';

const MAX_ATTRIBUTES = 50;

@Injectable()
export class Profiles {
  constructor(
    private readonly db: Database,
    private readonly customers: Customers,
  ) {}

  /** Finds the customer by a vouched identifier, or else makes a new one. */
  async create({ project }: Caller, { attributes, ...claim }: ProfileChanges): Promise<CustomerView> {
    return this.db.transaction(async (tx) => {
      const { id } = await this.customers.resolve(tx, project, claim);
      return customerView(await this.change(tx, project, id, { attributes, verified: false }));
    });
  }

  async update({ project }: Caller, id: string, changes: ProfileChanges): Promise<CustomerView> {
    return this.db.transaction(async (tx) => customerView(await this.change(tx, project, id, changes)));
  }

  /** An identifier that nobody vouches for never replaces a verified one: it waits beside it, as `pending`. */
  async change(
    tx: Transaction,
    project: ProjectConfig,
    id: string,
    changes: ProfileChanges,
  ): Promise<Customer> {
    const vouched = changes.verified ? identifiersOf(project, changes) : [];
    for (const { kind, digest } of vouched) {
      if (((await this.customers.lockIdentifier(tx, digest)) ?? id) !== id)
        throw Problem.conflict('identifier_taken', `Another customer has verified this ${kind}.`, {
          field: kind,
        });
    }

    const customer = await this.customers.lock(tx, project, id);
    if (changes.name) customer.name = changes.name;
    if (changes.attributes) customer.attributes = merged(customer.attributes, changes.attributes);
    for (const kind of IDENTIFIERS) {
      const value = changes[kind];
      if (value) setIdentifier(project, customer, kind, value, changes.verified);
    }

    if (vouched.length > 0) await this.customers.save(tx, project, customer);
    else await this.customers.saveDetails(tx, project, customer);
    return customer;
  }
}

function setIdentifier(
  project: ProjectConfig,
  customer: Customer,
  kind: Identifier,
  value: string,
  vouched: boolean,
): void {
  const proven = customer.verified.includes(kind) ? customer[kind] : undefined;
  const differs =
    proven !== undefined &&
    !identifierDigest(project, kind, proven).equals(identifierDigest(project, kind, value));
  const waits = differs && !vouched;
  const { [kind]: replaced, ...others } = customer.pending ?? {};
  const pending = waits ? { ...others, [kind]: value } : others;
  customer.pending = Object.keys(pending).length > 0 ? pending : undefined;
  if (!waits) customer[kind] = value;
  if (vouched)
    customer.verified = VERIFIABLE.filter((each) => each === kind || customer.verified.includes(each));
}

function merged(
  current: Customer['attributes'],
  changes: ProfileChanges['attributes'],
): Customer['attributes'] {
  const entries = Object.entries({ ...current, ...changes }).flatMap(([name, value]) =>
    value === null ? [] : [[name, value] as const],
  );
  if (entries.length > MAX_ATTRIBUTES)
    throw Problem.invalid({ field: 'attributes', message: `a customer has at most ${MAX_ATTRIBUTES}` });
  return Object.fromEntries(entries);
}
