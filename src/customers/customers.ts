import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import type { Sql, Transaction } from '../platform/database/sql.js';
import { Problem } from '../platform/http/problem.js';
import { isUuid } from '../platform/http/validation.js';
import {
  IDENTIFIERS,
  isVerified,
  VERIFIABLE,
  type Customer,
  type Identifier,
  type Profile,
} from './customer.js';
import type { CustomerClaim, CustomerView } from './customer.schema.js';

interface CustomerRow {
  id: string;
  profile: Sealed<Profile>;
}

/** Spellings that mean the same identifier get the same digest. */
export function identifierDigest(project: ProjectConfig, kind: Identifier, value: string): Buffer {
  const normal = { external_id: value, email: value.toLowerCase(), phone: value.replace(/[\s().+-]/g, '') };
  return project.digest('identifier', kind, normal[kind]);
}

/** The strongest first. */
export function identifiersOf(
  project: ProjectConfig,
  profile: Pick<Profile, Identifier>,
): { kind: Identifier; digest: Buffer }[] {
  return IDENTIFIERS.flatMap((kind) =>
    profile[kind] ? { kind, digest: identifierDigest(project, kind, profile[kind]) } : [],
  );
}

export function verifiedDigests(project: ProjectConfig, profile: Profile): Buffer[] {
  return identifiersOf(project, profile)
    .filter(({ kind }) => profile.verified.includes(kind))
    .map(({ digest }) => digest);
}

/** A customer as claimed, who is nobody's real record. */
export function standInFor({ verified: vouched, ...fields }: CustomerClaim = { verified: false }): Customer {
  return { ...fields, id: uuid(), verified: IDENTIFIERS.filter((kind) => vouched && fields[kind]) };
}

export function customerView(customer: Customer): CustomerView {
  const {
    id,
    external_id = null,
    email = null,
    phone = null,
    sender_id,
    name = null,
    verified,
    pending,
    attributes,
  } = customer;
  return {
    id,
    external_id,
    email,
    phone,
    sender_id,
    name,
    verified: isVerified(customer),
    verified_identifiers: verified,
    pending,
    attributes,
  };
}

@Injectable()
export class Customers {
  constructor(private readonly cipher: Cipher) {}

  /** The record for a claim. One that nobody vouches for always gets a new record, never the real owner's. */
  async resolve(
    tx: Transaction,
    project: ProjectConfig,
    claim: CustomerClaim = { verified: false },
  ): Promise<Customer> {
    const { verified: vouched, ...fields } = claim;
    const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) as typeof fields;
    const identifiers = vouched ? identifiersOf(project, given) : [];
    for (const { digest } of identifiers) await tx.lock(digest.toString('hex'));

    const owner = await this.findOwner(tx, project, given, identifiers);
    const kinds: string[] = identifiers.map(({ kind }) => kind);
    const verified = VERIFIABLE.filter((kind) => kinds.includes(kind) || owner?.verified.includes(kind));
    const customer = { ...owner, ...given, id: owner?.id ?? uuid(), verified };
    if (JSON.stringify(customer) !== JSON.stringify(owner)) await this.save(tx, project, customer);
    return customer;
  }

  /** A simulated conversation gets a record of its own, which no claim resolves to but an erasure finds. */
  async resolveFor(
    { simulated }: { simulated?: boolean },
    tx: Transaction,
    project: ProjectConfig,
    claim?: CustomerClaim,
  ): Promise<Customer> {
    if (!simulated) return this.resolve(tx, project, claim);
    const { id, ...profile } = standInFor(claim);
    const claims = identifiersOf(project, profile).map(({ digest }) => digest);
    await tx.run`
      INSERT INTO customers (id, project_id, profile, claims, simulated)
      VALUES (${id}, ${project.id}, ${this.cipher.seal(profile)}, ${claims}::bytea[], true)`;
    return { id, ...profile };
  }

  /** Stores the profile, and lets its verified identifiers, and no others, resolve to the customer. */
  async save(tx: Transaction, project: ProjectConfig, { id, ...profile }: Customer): Promise<void> {
    const claims = identifiersOf(project, profile);
    const digests = verifiedDigests(project, profile);
    await tx.run`
      WITH customer AS (
        INSERT INTO customers (id, project_id, profile, claims)
        VALUES (${id}, ${project.id}, ${this.cipher.seal(profile)}, ${claims.map(({ digest }) => digest)}::bytea[])
        ON CONFLICT (id) DO UPDATE SET profile = excluded.profile, claims = excluded.claims
      ), dropped AS (
        DELETE FROM customer_identifiers WHERE customer_id = ${id} AND digest <> ALL (${digests}::bytea[])
      )
      INSERT INTO customer_identifiers (digest, customer_id) SELECT unnest(${digests}::bytea[]), ${id}
      ON CONFLICT (digest) DO UPDATE SET customer_id = excluded.customer_id`;
  }

  /** Remembers who a record without a verified identifier turned out to be, so that erasing them takes it along. */
  async recordReplacement(tx: Transaction, former: Customer, current: Customer): Promise<void> {
    if (former.id === current.id || former.verified.some((kind) => kind !== 'sender_id')) return;
    await tx.run`UPDATE customers SET replaced_by = ${current.id} WHERE id = ${former.id}`;
  }

  /** For a change that leaves the verified identifiers as they are. */
  async saveDetails(tx: Transaction, project: ProjectConfig, { id, ...profile }: Customer): Promise<void> {
    const claims = identifiersOf(project, profile).map(({ digest }) => digest);
    await tx.run`UPDATE customers SET profile = ${this.cipher.seal(profile)}, claims = ${claims}::bytea[] WHERE id = ${id}`;
  }

  /** Comes after `lockIdentifier` in the lock order. */
  async lock(tx: Transaction, project: ProjectConfig, id: string): Promise<Customer> {
    const row = await tx.first<CustomerRow>`
      SELECT id, profile FROM customers WHERE id = ${id} AND project_id = ${project.id} FOR NO KEY UPDATE`;
    if (!row) throw Problem.notFound('customer');
    return this.open(row);
  }

  /** Keeps the identifier from changing hands, and returns the id of the customer who has it. */
  async lockIdentifier(tx: Transaction, digest: Buffer): Promise<string | undefined> {
    await tx.lock(digest.toString('hex'));
    const row = await tx.first<{ customer_id: string }>`
      SELECT customer_id FROM customer_identifiers WHERE digest = ${digest}`;
    return row?.customer_id;
  }

  /** Maps each row together with its customer. A row whose customer has just been erased is left out. */
  async join<Row extends { customer_id: string }, View>(
    sql: Sql,
    rows: Row[],
    view: (row: Row, customer: Customer) => View,
  ): Promise<View[]> {
    const found = await sql.rows<CustomerRow>`
      SELECT id, profile FROM customers WHERE id = ANY (${rows.map((row) => row.customer_id)})`;
    const customers = new Map(found.map((row) => [row.id, this.open(row)]));
    return rows.flatMap((row) => {
      const customer = customers.get(row.customer_id);
      return customer ? [view(row, customer)] : [];
    });
  }

  /** The customers that an id, or a verified external id, email or phone number, names. */
  async idsNamedBy(sql: Sql, project: ProjectConfig, name: string): Promise<string[]> {
    const digests = IDENTIFIERS.map((kind) => identifierDigest(project, kind, name));
    const rows = await sql.rows<{ customer_id: string }>`
      SELECT customer_id FROM customer_identifiers WHERE digest = ANY (${digests}::bytea[])`;
    return [...rows.map((row) => row.customer_id), ...(isUuid(name) ? [name] : [])];
  }

  open({ id, profile }: CustomerRow): Customer {
    return { id, ...this.cipher.open(profile) };
  }

  private async findOwner(
    tx: Transaction,
    project: ProjectConfig,
    given: Omit<Profile, 'verified'>,
    identifiers: { kind: Identifier; digest: Buffer }[],
  ): Promise<Customer | undefined> {
    for (const [rank, { digest }] of identifiers.entries()) {
      const row = await tx.first<CustomerRow>`
        SELECT id, profile FROM customers
        WHERE id = (SELECT customer_id FROM customer_identifiers WHERE digest = ${digest}) AND project_id = ${project.id}
        FOR NO KEY UPDATE`;
      if (!row) continue;
      // People share phones and mailboxes: one whose stronger identifier differs is someone else.
      const candidate = this.open(row);
      if (!identifiers.slice(0, rank).some(({ kind }) => given[kind] && candidate.verified.includes(kind)))
        return candidate;
    }
    return undefined;
  }
}
