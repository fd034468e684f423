import { LessThan, type EntityTarget, type FindOptionsOrder, type FindOptionsWhere } from 'typeorm';
import { z } from 'zod';
import type { Sql } from '../database/sql.js';

export const limitSchema = z.coerce.number().int().min(1).max(200).default(50);

/** The query of a list that is ordered by id. Ids are UUIDv7, so that is by time. */
export const pageQuery = z.strictObject({ limit: limitSchema, cursor: z.guid().optional() });
export type PageQuery = z.output<typeof pageQuery>;

export const seqSchema = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export interface Page<Item> {
  data: Item[];
  next_cursor: string | null;
}

export function pageOf(item: z.ZodType): z.ZodType {
  return z.object({ data: z.array(item), next_cursor: z.string().nullable() });
}

/** `rows` were fetched with a limit of one more than `limit`, to tell whether a next page exists. */
export function toPage<Row>(rows: Row[], limit: number, cursorOf: (row: Row) => string | number): Page<Row> {
  const data = rows.slice(0, limit);
  const last = data.at(-1);
  return { data, next_cursor: rows.length > limit && last ? String(cursorOf(last)) : null };
}

/** A project's rows, newest first. A filter that is undefined is left out. */
export async function newestFirst<Row extends { id: string; project_id: string }>(
  sql: Sql,
  table: EntityTarget<Row>,
  filters: FindOptionsWhere<Row> & { project_id: string },
  { limit, cursor }: PageQuery,
): Promise<Page<Row>> {
  const conditions = Object.entries<unknown>({ ...filters, ...(cursor && { id: LessThan(cursor) }) });
  const rows = await sql.manager.find(table, {
    where: Object.fromEntries(conditions.filter(([, value]) => value !== undefined)) as FindOptionsWhere<Row>,
    order: { id: 'DESC' } as FindOptionsOrder<Row>,
    take: limit + 1,
  });
  return toPage(rows, limit, (row) => row.id);
}
