import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { IDENTIFIERS, type Customer } from '../customers/customer.js';
import { identifierDigest, identifiersOf, verifiedDigests } from '../customers/customers.js';
import { orderKey } from '../integrations/kit/order-number.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { newestFirst, toPage, type Page, type PageQuery } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import type { OrderSource, SourcedOrder } from './order-source.js';
import { OrderRow } from './order.entity.js';
import type { Order, OrderView } from './order.schema.js';

/** Keyed by the project, so a look-up by it needs no other scope. */
const numberDigest = (project: ProjectConfig, number: string): Buffer =>
  project.digest('order', orderKey(number));

/** The orders that a shop's backend has sent us. */
@Injectable()
export class PushedOrders implements OrderSource {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
  ) {}

  async put({ project }: Caller, order: Order): Promise<OrderView> {
    const buyer = identifiersOf(project, order.customer).map(({ digest }) => digest);
    const placedAt = order.placed_at ? new Date(order.placed_at) : null;
    const row = await this.db.one<OrderRow>`
      INSERT INTO orders AS o (id, project_id, number_digest, buyer_digests, content, placed_at, updated_at)
      VALUES (${uuid()}, ${project.id}, ${numberDigest(project, order.number)}, ${buyer}, ${this.cipher.seal(order)},
        coalesce(${placedAt}, now()), now())
      ON CONFLICT (number_digest) DO UPDATE SET
        buyer_digests = excluded.buyer_digests, content = excluded.content, updated_at = now(),
        placed_at = coalesce(${placedAt}, o.placed_at),
        customer_id = CASE WHEN o.buyer_digests <@ excluded.buyer_digests THEN o.customer_id END
      RETURNING *`;
    return this.view(row);
  }

  async get({ project }: Caller, number: string): Promise<OrderView> {
    const row = await this.row(project, number);
    if (!row) throw Problem.notFound('order');
    return this.view(row);
  }

  async list(
    { project }: Caller,
    { customer, ...paging }: PageQuery & { customer?: string },
  ): Promise<Page<OrderView>> {
    const page =
      customer === undefined
        ? await newestFirst(this.db, OrderRow, { project_id: project.id }, paging)
        : await this.naming(project, customer, paging);
    return { ...page, data: page.data.map((row) => this.view(row)) };
  }

  async delete({ project }: Caller, number: string): Promise<void> {
    const deleted = await this.db.first`
      DELETE FROM orders WHERE number_digest = ${numberDigest(project, number)} RETURNING 1`;
    if (!deleted) throw Problem.notFound('order');
  }

  async find(project: ProjectConfig, number: string): Promise<SourcedOrder | undefined> {
    const row = await this.row(project, number);
    return row && this.open(row);
  }

  async recent(project: ProjectConfig, customer: Customer, limit: number): Promise<SourcedOrder[]> {
    return (await this.rowsOf(this.db, project, customer, limit)).map((row) => this.open(row));
  }

  async allOf(sql: Sql, project: ProjectConfig, customer: Customer): Promise<OrderView[]> {
    return (await this.rowsOf(sql, project, customer, null)).map((row) => this.view(row));
  }

  /** Lets a customer who is about to replace an identifier keep the orders that name it. */
  async keepFor(sql: Sql, project: ProjectConfig, customer: Customer): Promise<void> {
    await sql.run`
      UPDATE orders SET customer_id = ${customer.id}
      WHERE buyer_digests && ${verifiedDigests(project, customer)}::bytea[] AND customer_id IS NULL`;
  }

  private async naming(
    project: ProjectConfig,
    identifier: string,
    { limit, cursor }: PageQuery,
  ): Promise<Page<OrderRow>> {
    const digests = IDENTIFIERS.map((kind) => identifierDigest(project, kind, identifier));
    // Materialised, or the planner walks all orders by id in the hope of an early match.
    const rows = await this.db.rows<OrderRow>`
      WITH named AS MATERIALIZED (SELECT * FROM orders WHERE buyer_digests && ${digests}::bytea[])
      SELECT * FROM named WHERE coalesce(id < ${cursor}, true) ORDER BY id DESC LIMIT ${limit + 1}`;
    return toPage(rows, limit, (row) => row.id);
  }

  private async row(project: ProjectConfig, number: string): Promise<OrderRow | undefined> {
    return this.db
      .first<OrderRow>`SELECT * FROM orders WHERE number_digest = ${numberDigest(project, number)}`;
  }

  private async rowsOf(
    sql: Sql,
    project: ProjectConfig,
    customer: Customer,
    limit: number | null,
  ): Promise<OrderRow[]> {
    return sql.rows<OrderRow>`
      SELECT * FROM orders
      WHERE buyer_digests && ${verifiedDigests(project, customer)}::bytea[] OR customer_id = ${customer.id}
      ORDER BY placed_at DESC, id DESC LIMIT ${limit}`;
  }

  private open(row: OrderRow): SourcedOrder {
    return {
      ...this.cipher.open(row.content),
      customerId: row.customer_id ?? undefined,
      listedAt: row.placed_at,
    };
  }

  private view(row: OrderRow): OrderView {
    return { ...this.cipher.open(row.content), updated_at: row.updated_at.toISOString() };
  }
}
