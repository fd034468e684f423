import { Injectable } from '@nestjs/common';
import { MAX as LAST_UUID } from 'uuid';
import type { Caller } from '../access/caller.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { IDENTIFIERS, isVerified, type Customer, type Profile } from '../customers/customer.js';
import { Customers, customerView, identifierDigest, identifiersOf } from '../customers/customers.js';
import type { Sealed } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { toPage, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import type { CustomerRecordView, CustomersQuery } from './privacy.schema.js';

interface Row {
  id: string;
  profile: Sealed<Profile>;
  created_at: Date;
}

export type CustomerRecord = Customer & { createdAt: Date };

export function recordView(record: CustomerRecord): CustomerRecordView {
  return { ...customerView(record), created_at: record.createdAt.toISOString() };
}

/** Finds a project's customers, and the records that one person has left behind. */
@Injectable()
export class CustomerDirectory {
  constructor(
    private readonly db: Database,
    private readonly customers: Customers,
  ) {}

  async list({ project }: Caller, query: CustomersQuery): Promise<Page<CustomerRecordView>> {
    const { identifier, limit, cursor = LAST_UUID } = query;
    const rows =
      identifier === undefined
        ? await this.db.rows<Row>`
          SELECT id, profile, created_at FROM customers
          WHERE project_id = ${project.id} AND NOT simulated AND id < ${cursor} ORDER BY id DESC LIMIT ${limit + 1}`
        : await this.db.rows<Row>`
          WITH claimants AS MATERIALIZED (
            SELECT * FROM customers WHERE claims && ${IDENTIFIERS.map((kind) => identifierDigest(project, kind, identifier))}::bytea[]
          )
          SELECT id, profile, created_at FROM claimants
          WHERE project_id = ${project.id} AND NOT simulated AND id < ${cursor} ORDER BY id DESC LIMIT ${limit + 1}`;
    return toPage(
      rows.map((row) => recordView(this.open(row))),
      limit,
      (customer) => customer.id,
    );
  }

  async owned({ project }: Caller, id: string, sql: Sql = this.db): Promise<CustomerRecord> {
    const row = await sql.first<Row>`
      SELECT id, profile, created_at FROM customers WHERE id = ${id} AND project_id = ${project.id}`;
    if (!row) throw Problem.notFound('customer');
    return this.open(row);
  }

  /**
   * The unverified and simulated records that claimed the customer's verified identifiers, and those that a conversation had
   * before the customer signed in. A mere claim leads nowhere, so a stranger cannot reach the real owner's records.
   */
  async relatedIds(sql: Sql, project: ProjectConfig, customer: Customer): Promise<string[]> {
    const proved = identifiersOf(project, customer).filter(({ kind }) => customer.verified.includes(kind));
    const rows = await sql.rows<Row & { simulated: boolean }>`
      SELECT id, profile, created_at, simulated FROM customers WHERE claims && ${proved.map(({ digest }) => digest)}::bytea[]`;
    const claimants = rows
      .map((row) => ({ ...this.open(row), simulated: row.simulated }))
      .filter((other) => {
        // People share phones and mailboxes: the strongest identifier that both have decides.
        const shared = proved.find(({ kind }) => other[kind]);
        return (
          (!isVerified(other) || other.simulated) &&
          shared?.digest.equals(identifierDigest(project, shared.kind, other[shared.kind] ?? ''))
        );
      });
    const related = await sql.rows<{ id: string }>`
      WITH RECURSIVE person (id) AS (
        SELECT unnest(${[customer, ...claimants].map(({ id }) => id)}::uuid[])
        UNION SELECT earlier.id FROM customers earlier JOIN person ON earlier.replaced_by = person.id
      )
      SELECT id FROM person WHERE id <> ${customer.id} ORDER BY id`;
    return related.map(({ id }) => id);
  }

  private open(row: Row): CustomerRecord {
    return { ...this.customers.open(row), createdAt: row.created_at };
  }
}
