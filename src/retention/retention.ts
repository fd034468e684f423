import { Injectable } from '@nestjs/common';
import { audit, SYSTEM_ACTOR } from '../audit/audit-trail.js';
import { Configuration } from '../configuration/configuration.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';

const BATCH = 100;
const ITEM_BATCH = 5000;

/**
 * Removes the content of conversations that have been quiet for a project's `retention_days`. The conversation's own
 * row stays, and with it the tickets and other records that hang from it. Simulation runs and Operations items that
 * ended as long ago go too.
 */
@Injectable()
export class Retention {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly configuration: Configuration,
  ) {}

  /** One batch for each project. Resolves to true when more may be waiting. */
  async sweep(): Promise<boolean> {
    const projects = await this.db.rows<{ id: string; config_version: number }>`
      SELECT id, config_version FROM projects`;
    let more = false;
    for (const { id, config_version } of projects) {
      const days = (await this.configuration.at(this.db, id, config_version)).settings.retention_days;
      if (!days) continue;
      if ((await this.db.transaction((tx) => this.clearBatch(tx, id, days))) === BATCH) more = true;
      if (await this.pruneEnded(id, days)) more = true;
    }
    return more;
  }

  /** A run whose process died ends only when someone looks at it, so its last sign of life stands for its end. */
  private async pruneEnded(projectId: string, days: number): Promise<boolean> {
    const { more } = await this.db.one<{ more: boolean }>`
      WITH runs AS (
        DELETE FROM simulation_runs WHERE id = ANY (ARRAY(
          SELECT id FROM simulation_runs
          WHERE project_id = ${projectId} AND coalesce(finished_at, alive_until) < now() - make_interval(days => ${days})
          LIMIT ${BATCH} FOR UPDATE SKIP LOCKED)) RETURNING 1
      ), items AS (
        DELETE FROM operations WHERE id = ANY (ARRAY(
          SELECT id FROM operations
          WHERE project_id = ${projectId} AND coalesce(closed_at, 'infinity') < now() - make_interval(days => ${days})
          LIMIT ${ITEM_BATCH} FOR UPDATE SKIP LOCKED)) RETURNING 1
      )
      SELECT (SELECT count(*) FROM runs) = ${BATCH} OR (SELECT count(*) FROM items) = ${ITEM_BATCH} AS more`;
    return more;
  }

  private async clearBatch(tx: Transaction, projectId: string, days: number): Promise<number> {
    const locked = await lockExpired(tx, projectId, days, null);
    if (locked.length === 0) return 0;
    // The first look may have missed a change that committed just before it took the lock.
    const ids = await lockExpired(tx, projectId, days, locked);
    await tx.run`
      WITH entries AS (DELETE FROM entries WHERE conversation_id = ANY (${ids})),
        executions AS (DELETE FROM executions WHERE conversation_id = ANY (${ids})),
        model_calls AS (DELETE FROM model_calls WHERE conversation_id = ANY (${ids})),
        deliveries AS (DELETE FROM deliveries WHERE conversation_id = ANY (${ids})),
        operations AS (DELETE FROM operations WHERE conversation_id = ANY (${ids})),
        codes AS (DELETE FROM verification_codes WHERE conversation_id = ANY (${ids}))
      UPDATE conversations SET metadata = ${this.cipher.seal({})}, cleared_seq = last_seq WHERE id = ANY (${ids})`;
    audit(tx, projectId, {
      actor: SYSTEM_ACTOR,
      action: 'retention.applied',
      subject: projectId,
      details: { retention_days: days, conversations: ids },
    });
    return locked.length;
  }
}

/** Old conversations with nothing pending, unknown or undelivered. A notification's row lasts only until it is sent. */
async function lockExpired(
  tx: Transaction,
  projectId: string,
  days: number,
  among: string[] | null,
): Promise<string[]> {
  const rows = await tx.rows<{ id: string }>`
    SELECT id FROM conversations c
    WHERE project_id = ${projectId} AND cleared_seq IS DISTINCT FROM last_seq
      AND updated_at < now() - make_interval(days => ${days})
      AND (${among}::uuid[] IS NULL OR id = ANY (${among}))
      AND customer_seq <= answered_seq AND untold IS NULL
      AND NOT EXISTS (
        SELECT FROM executions WHERE conversation_id = c.id AND (
          status IN ('pending_approval', 'queued', 'running', 'unknown') OR contested
          OR finished_at > now() - make_interval(days => ${days})))
      AND NOT EXISTS (SELECT FROM deliveries WHERE conversation_id = c.id AND status IN ('pending', 'failed'))
      AND NOT EXISTS (SELECT FROM notifications WHERE conversation_id = c.id)
      AND NOT EXISTS (SELECT FROM operations WHERE conversation_id = c.id AND closed_at IS NULL)
    ORDER BY updated_at LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED`;
  return rows.map(({ id }) => id);
}
