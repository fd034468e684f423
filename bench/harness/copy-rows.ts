/** Grows a database by copying the rows that the product wrote. The catalogue names the tables and columns. */
import pg from 'pg';

interface Column {
  table: string;
  name: string;
  type: string;
}

/** Only the random end changes, so the time in an id still agrees with its row's. */
const copyOfId = (id: string): string =>
  `overlay(${id}::text PLACING lpad(to_hex(copy), 8, '0') FROM 29 FOR 8)`;
const copyOfDigest = (digest: string): string => `sha256(${digest} || int4send(copy))`;
const IS_PROJECT_METER = 'left(meter, 36) IN (SELECT id::text FROM projects)';

/** Where a plain copy would collide with its original. The project's own meters grow long; the others grow many. */
const SPECIAL_COLUMNS: Partial<Record<string, string>> = {
  'audit_entries.seq': 'seq + copy * (SELECT max(seq) FROM audit_entries)',
  'meter_readings.meter': `CASE WHEN ${IS_PROJECT_METER} THEN meter ELSE ${copyOfId('meter')} END`,
  'meter_readings.total': `total + copy * max(total) OVER (PARTITION BY meter)`,
};

function copyOf({ table, name, type }: Column): string {
  const column = pg.escapeIdentifier(name);
  const special = SPECIAL_COLUMNS[`${table}.${name}`];
  if (special) return special;
  if (type === 'uuid' && name !== 'project_id') return `${copyOfId(column)}::uuid`;
  // Digests are unique. Encrypted values have a type of their own, and stay as they are.
  if (type === '_bytea') return `ARRAY(SELECT ${copyOfDigest('digest')} FROM unnest(${column}) AS digest)`;
  return type === 'bytea' ? copyOfDigest(column) : column;
}

/** Adds this many copies of every customer and conversation, with all that belongs to them. */
export async function copyRows(sql: pg.Client, copies: number): Promise<void> {
  const { rows: columns } = await sql.query<Column>(`
    SELECT table_name AS table, column_name AS name, coalesce(domain_name, udt_name) AS type
    FROM information_schema.columns
    WHERE table_schema = 'public' AND is_generated = 'NEVER' AND is_identity = 'NO' AND table_name IN (
      SELECT table_name FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
      WHERE table_type = 'BASE TABLE' AND (column_name IN ('conversation_id', 'customer_id')
        OR table_name IN ('customers', 'audit_entries', 'meter_readings')))`);

  // With foreign keys and triggers off for this connection, the tables can be filled in any order.
  await sql.query('SET session_replication_role = replica');
  await sql.query(`UPDATE meter_readings SET at = at - interval '2 days'`);
  for (const [name, own] of Map.groupBy(columns, ({ table }) => table)) {
    const table = pg.escapeIdentifier(name);
    await sql.query(
      `INSERT INTO ${table} (${own.map((column) => pg.escapeIdentifier(column.name)).join(', ')})
       SELECT ${own.map(copyOf).join(', ')} FROM generate_series(1, $1::integer) AS copy, ${table}
       ON CONFLICT DO NOTHING`,
      [copies],
    );
  }
  await sql.query('UPDATE audit_heads SET seq = (SELECT max(seq) FROM audit_entries)');
  await sql.query('VACUUM ANALYZE');
  await sql.query('CHECKPOINT');
}
