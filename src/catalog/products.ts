import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { lockHolds } from '../payments/holds.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { toPage, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import type { NewProduct, ProductView } from './product.schema.js';

export interface StockedProduct {
  sku: string;
  name: string;
  description: string | null;
  price: string;
  currency: string;
  stock: number | null;
  held: number;
  held_by_guests: number;
  updated_at: Date;
}

export function availableOf({ stock, held }: StockedProduct): number | null {
  return stock === null ? null : Math.max(stock - held, 0);
}

function view(product: StockedProduct): ProductView {
  const { sku, name, description, price, currency, stock, held, updated_at } = product;
  const available = availableOf(product);
  return {
    sku,
    name,
    description,
    price: Number(price),
    currency,
    stock,
    held,
    available,
    updated_at: updated_at.toISOString(),
  };
}

@Injectable()
export class Products {
  constructor(private readonly db: Database) {}

  /** Stores all or none. A description or stock that is left out stays as it is, so a price list resets no stock. */
  async save({ project, keyId }: Caller, products: NewProduct[]): Promise<void> {
    const given = JSON.stringify(
      products.map((each) => ({
        ...each,
        keeps_description: each.description === undefined,
        keeps_stock: each.stock === undefined,
      })),
    );
    await this.db.transaction(async (tx) => {
      await lockHolds(tx, project.id);
      await tx.run`
        MERGE INTO products p USING json_to_recordset(${given}) AS given (
          sku text, name text, description text, price numeric, currency text, stock integer, keeps_description boolean, keeps_stock boolean)
        ON p.project_id = ${project.id} AND p.sku = given.sku
        WHEN MATCHED THEN UPDATE SET name = given.name, price = given.price, currency = given.currency, updated_at = now(),
          description = CASE WHEN keeps_description THEN p.description ELSE given.description END,
          stock = CASE WHEN keeps_stock THEN p.stock ELSE given.stock END
        WHEN NOT MATCHED THEN INSERT (project_id, sku, name, description, price, currency, stock)
          VALUES (${project.id}, given.sku, given.name, given.description, given.price, given.currency, given.stock)`;
      const [only, second] = products;
      const subject = only && !second ? only.sku : 'catalog';
      audit(tx, project.id, {
        actor: keyId,
        action: 'product.saved',
        subject,
        details: { count: products.length },
      });
    });
  }

  async get({ project }: Caller, sku: string): Promise<ProductView> {
    const [product] = await this.withSkus(this.db, project.id, [sku]);
    if (!product) throw Problem.notFound('product');
    return view(product);
  }

  async list(
    { project }: Caller,
    { limit, cursor = '' }: { limit: number; cursor?: string },
  ): Promise<Page<ProductView>> {
    const after = Buffer.from(cursor, 'base64url').toString().replaceAll('\0', '');
    const rows = await this.db.rows<StockedProduct>`
      SELECT * FROM stocked_products WHERE project_id = ${project.id} AND sku > ${after} ORDER BY sku LIMIT ${limit + 1}`;
    return toPage(rows.map(view), limit, ({ sku }) => Buffer.from(sku).toString('base64url'));
  }

  async delete({ project, keyId }: Caller, sku: string): Promise<void> {
    await this.db.transaction(async (tx) => {
      await lockHolds(tx, project.id);
      const deleted =
        await tx.first`DELETE FROM products WHERE project_id = ${project.id} AND sku = ${sku} RETURNING 1`;
      if (!deleted) throw Problem.notFound('product');
      audit(tx, project.id, { actor: keyId, action: 'product.deleted', subject: sku });
    });
  }

  async withSkus(sql: Sql, projectId: string, skus: string[]): Promise<StockedProduct[]> {
    return sql.rows<StockedProduct>`SELECT * FROM stocked_products WHERE project_id = ${projectId} AND sku = ANY (${skus})`;
  }

  /** Any of the words will do. A part of a name matches too, for scripts that have no spaces. */
  async search(projectId: string, query: string, limit: number): Promise<StockedProduct[]> {
    const best = await this.db.rows<{ sku: string }>`
      WITH asked AS MATERIALIZED (
        SELECT replace(plainto_tsquery('english', ${query})::text, ' & ', ' | ')::tsquery AS terms, lower(${query}) AS phrase)
      SELECT sku FROM products, asked
      WHERE project_id = ${projectId} AND (words @@ terms OR strpos(lower(sku || ' ' || name), phrase) > 0)
      ORDER BY phrase IN (lower(sku), lower(name)) DESC, ts_rank(words, terms) DESC, sku LIMIT ${limit}`;
    const skus = best.map(({ sku }) => sku);
    return (await this.withSkus(this.db, projectId, skus)).sort(
      (a, b) => skus.indexOf(a.sku) - skus.indexOf(b.sku),
    );
  }
}
