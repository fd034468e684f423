import {
  And,
  FindOperator,
  LessThan,
  MoreThan,
  type EntityTarget,
  type FindOptionsOrder,
  type FindOptionsWhere,
} from 'typeorm';
import { z } from 'zod';
import type { Sql } from '../database/sql.js';

export const limitSchema = z.coerce.number().int().min(1).max(200).default(50);

/** The query of a list that is ordered by id. Ids are UUIDv7, so that is by time. */
export const pageQuery = z.strictObject({ limit: limitSchema, cursor: z.guid().optional() });
export type PageQuery = z.output<typeof pageQuery>;

export const orderedPageQuery = pageQuery.extend({ order: z.enum(['newest', 'oldest']).default('newest') });

const seqSchema = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

/** Documented as text, which is how `next_cursor` gives it. */
export const seqCursorSchema = z.string().pipe(seqSchema as z.ZodType<number, string>);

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

type Filters<Row> = FindOptionsWhere<Row> & { project_id: string };

/** Leaves out the filters that are undefined. */
export function givenFilters<Row>(filters: FindOptionsWhere<Row>): FindOptionsWhere<Row> {
  const given = Object.entries<unknown>(filters).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as FindOptionsWhere<Row>;
}

/** A project's rows, by time. */
export async function pageInOrder<Row extends { id: string; project_id: string }>(
  sql: Sql,
  table: EntityTarget<Row>,
  filters: Filters<Row>,
  { limit, cursor, order }: z.output<typeof orderedPageQuery>,
): Promise<Page<Row>> {
  const [beyond, direction] = order === 'oldest' ? [MoreThan, 'ASC'] : [LessThan, 'DESC'];
  const ids = [filters.id, cursor && beyond(cursor)].filter((bound) => bound instanceof FindOperator);
  const rows = await sql.manager.find(table, {
    where: givenFilters<Row>({ ...filters, ...(ids.length > 0 && { id: And(...ids) }) }),
    order: { id: direction } as FindOptionsOrder<Row>,
    take: limit + 1,
  });
  return toPage(rows, limit, (row) => row.id);
}

export async function newestFirst<Row extends { id: string; project_id: string }>(
  sql: Sql,
  table: EntityTarget<Row>,
  filters: Filters<Row>,
  query: PageQuery,
): Promise<Page<Row>> {
  return pageInOrder(sql, table, filters, { ...query, order: 'newest' });
}
