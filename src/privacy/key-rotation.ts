import { audit, SYSTEM_ACTOR } from '../audit/audit-trail.js';
import type { Cipher } from '../platform/crypto/cipher.js';
import { keysOfRunningProcesses } from '../platform/crypto/keyed-database.js';
import { countByKey, keyIdIn, sealedColumns, type SealedColumn } from '../platform/crypto/sealed-columns.js';
import type { Database } from '../platform/database/database.js';

const PAGES_A_STEP = 128;
const ROWS_A_BATCH = 200;
/** A later pass picks up the rows that were locked or had moved. */
const MAX_PASSES = 3;

export interface KeyUse {
  id: string;
  /** How many stored values it seals. */
  values: number;
  /** A connected process seals new values with it. */
  sealing: boolean;
}

/** Re-seals stored values with the current key. Each value names its key, so a run that stopped can simply start again. */
export class KeyRotation {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
  ) {}

  /** Every key other than the current one that is listed or in use. */
  async otherKeys(): Promise<KeyUse[]> {
    const sealing = await keysOfRunningProcesses(this.db);
    const counts = await countByKey(this.db);
    return [...new Set([...this.cipher.keyIds, ...sealing, ...counts.keys()])]
      .filter((id) => id !== this.cipher.keyId)
      .map((id) => ({ id, values: counts.get(id) ?? 0, sealing: sealing.includes(id) }));
  }

  /** Does nothing while a process seals with another key, since that process may not have the current one yet. */
  async run(report: (column: SealedColumn, resealed: number) => void): Promise<KeyUse[]> {
    let others = await this.otherKeys();
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      if (others.some((key) => key.sealing) || others.every((key) => key.values === 0)) break;
      for (const column of await sealedColumns(this.db)) {
        const resealed = await this.resealColumn(column);
        if (resealed > 0) report(column, resealed);
      }
      others = await this.otherKeys();
    }
    if (others.every((key) => key.values === 0 && !key.sealing)) await this.retireOtherKeys();
    return others;
  }

  /** Walks the table by physical position, which needs no knowledge of its primary key. */
  private async resealColumn(target: SealedColumn): Promise<number> {
    const { table, column } = target;
    const { pages } = await this.db.one<{ pages: number }>`
      SELECT (pg_relation_size(${table}::regclass) / current_setting('block_size')::integer)::integer AS pages`;
    let resealed = 0;
    for (let page = 0; page < pages; page += PAGES_A_STEP) {
      for (let position: string | undefined = `(${page},0)`; position;) {
        const rows: { ctid: string; value: Buffer }[] = await this.db.manager.query(
          `SELECT ctid, ${column} AS value FROM ${table}
           WHERE ctid > $1 AND ctid < $2 AND ${keyIdIn(column)} <> $3 ORDER BY ctid LIMIT ${ROWS_A_BATCH}`,
          [position, `(${page + PAGES_A_STEP},0)`, this.cipher.keyId],
        );
        if (rows.length > 0) resealed += await this.swap(target, rows);
        position = rows[ROWS_A_BATCH - 1]?.ctid;
      }
    }
    return resealed;
  }

  /** A compare-and-set that never waits for a lock, so it can neither undo a write nor deadlock with one. */
  private async swap(
    { table, column }: SealedColumn,
    rows: { ctid: string; value: Buffer }[],
  ): Promise<number> {
    const [, swapped] = await this.db.manager.query<[unknown, number]>(
      `WITH unchanged AS MATERIALIZED (
         SELECT t.ctid AS place, batch.fresh
         FROM ${table} t JOIN unnest($1::tid[], $2::bytea[], $3::bytea[]) AS batch (place, seen, fresh) ON t.ctid = batch.place
         WHERE t.ctid = ANY ($1) AND t.${column} = batch.seen FOR NO KEY UPDATE OF t SKIP LOCKED
       )
       UPDATE ${table} t SET ${column} = unchanged.fresh FROM unchanged WHERE t.ctid = ANY ($1) AND t.ctid = unchanged.place`,
      [
        rows.map(({ ctid }) => ctid),
        rows.map(({ value }) => value),
        rows.map(({ value }) => this.cipher.seal(this.cipher.open<unknown>(value))),
      ],
    );
    return swapped;
  }

  private async retireOtherKeys(): Promise<void> {
    const { keyId } = this.cipher;
    await this.db.transaction(async (tx) => {
      const retired = await tx.rows<{
        id: string;
      }>`DELETE FROM encryption_keys WHERE id <> ${keyId} RETURNING id`;
      if (retired.length === 0) return;
      const details = { retired: retired.map(({ id }) => id) };
      for (const project of await tx.rows<{ id: string }>`SELECT id FROM projects ORDER BY id`) {
        audit(tx, project.id, { actor: SYSTEM_ACTOR, action: 'encryption.rotated', subject: keyId, details });
      }
    });
  }
}
