import type { Sql } from '../database/sql.js';

/** The names are quoted by PostgreSQL, so they can stand in a statement. */
export interface SealedColumn {
  table: string;
  column: string;
}

/** From the catalog, so that no feature can forget to list one. */
export async function sealedColumns(sql: Sql): Promise<SealedColumn[]> {
  return sql.rows<SealedColumn>`
    SELECT attrelid::regclass::text AS "table", quote_ident(attname) AS "column"
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    WHERE atttypid = 'sealed'::regtype AND relkind = 'r' AND NOT attisdropped ORDER BY 1, 2`;
}

/** SQL for the id of the key that a value is sealed with. */
export function keyIdIn(column: string): string {
  return `encode(substr(${column}, 3, get_byte(substr(${column}, 2, 1), 0)), 'escape')`;
}

export async function isKeyInUse(sql: Sql, keyId: string): Promise<boolean> {
  for (const { table, column } of await sealedColumns(sql)) {
    const found = await sql.manager.query<unknown[]>(
      `SELECT 1 FROM ${table} WHERE ${keyIdIn(column)} = $1 LIMIT 1`,
      [keyId],
    );
    if (found.length > 0) return true;
  }
  return false;
}

/** How many stored values each key seals. */
export async function countByKey(sql: Sql): Promise<Map<string, number>> {
  const selects = (await sealedColumns(sql)).map(
    ({ table, column }) => `SELECT ${keyIdIn(column)} AS id FROM ${table} WHERE ${column} IS NOT NULL`,
  );
  // One statement, so that a value which is copied between columns meanwhile is still seen.
  const rows = await sql.manager.query<{ id: string; count: string }[]>(
    `SELECT id, count(*) FROM (${selects.join(' UNION ALL ')}) sealed_values GROUP BY id ORDER BY id`,
  );
  return new Map(rows.map(({ id, count }) => [id, Number(count)]));
}
