import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { CallerRequest } from '../access/caller.js';
import { canonicalJson } from '../platform/canonical-json.js';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql, Transaction } from '../platform/database/sql.js';
import { Problem } from '../platform/http/problem.js';
import { log } from '../platform/log.js';
import { Settings } from '../platform/settings.js';

const REMEMBER_SECONDS = 86_400;
/** A request in progress keeps renewing its lease, so the key of one that has died is soon free for a retry. */
const LEASE_SECONDS = 10;
const RENEW_MS = 2000;
const RECORD_ID = /(?<="(?:id|\w{1,30}_id)":")[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?=")/g;

type Stored<Result> = { result: Result } | { erased: true };

export interface RequestKey {
  digest: Buffer;
  requestDigest: Buffer;
}

/** Makes a repeated POST with the same `Idempotency-Key` return the first one's result. */
@Injectable()
export class Idempotency {
  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly cipher: Cipher,
  ) {}

  keyOf({ headers, caller, url, body }: CallerRequest): RequestKey | undefined {
    const key = headers['idempotency-key'];
    if (key === undefined) return undefined;
    if (key.length < 1 || key.length > 255) {
      throw Problem.invalid({ field: 'Idempotency-Key', message: 'must have 1 to 255 characters' });
    }
    const digest = (...parts: unknown[]): Buffer =>
      caller?.project.digest(...parts) ??
      createHmac('sha256', this.settings.env.COUNTERSIGN_ROOT_KEY).update(canonicalJson(parts)).digest();
    return { digest: digest(caller?.keyId, url.split('?')[0], key), requestDigest: digest(body) };
  }

  /** The key commits together with the work, so no crash can leave one without the other. */
  async inTransaction<Result>(
    tx: Transaction,
    key: RequestKey | undefined,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (!key) return work();
    return this.once(tx, key, work);
  }

  /** For work that is not one transaction. A failure frees the key for another try. */
  async around<Result>(key: RequestKey, work: () => Promise<Result>): Promise<Result> {
    return this.once(this.db, key, async () => {
      const renewing = setInterval(() => void this.renew(key), RENEW_MS);
      try {
        return await work();
      } catch (error) {
        await this.db.run`DELETE FROM idempotency_keys WHERE digest = ${key.digest} AND result IS NULL`;
        throw error;
      } finally {
        clearInterval(renewing);
      }
    });
  }

  /** Erases the results that name any of these records. Their keys stay, so that a late retry brings nothing back. */
  async eraseResults(tx: Transaction, ids: string[]): Promise<void> {
    await tx.run`
      UPDATE idempotency_keys SET result = ${this.cipher.seal({ erased: true })}, mentions = NULL
      WHERE mentions && ${ids}::uuid[]`;
  }

  async forgetExpired(): Promise<boolean> {
    const forgotten = await this.db.rows`
      DELETE FROM idempotency_keys
      WHERE digest IN (SELECT digest FROM idempotency_keys WHERE expires_at < now() LIMIT 1000 FOR UPDATE SKIP LOCKED)
      RETURNING 1`;
    return forgotten.length === 1000;
  }

  private async once<Result>(sql: Sql, key: RequestKey, work: () => Promise<Result>): Promise<Result> {
    const claimed = await sql.first`
      INSERT INTO idempotency_keys (digest, request_digest, expires_at)
      VALUES (${key.digest}, ${key.requestDigest}, now() + make_interval(secs => ${LEASE_SECONDS}))
      ON CONFLICT (digest) DO UPDATE
        SET request_digest = excluded.request_digest, expires_at = excluded.expires_at, result = NULL, mentions = NULL
        WHERE idempotency_keys.expires_at < now()
      RETURNING 1`;
    if (!claimed) return this.replay(sql, key);

    const result = await work();
    const mentions = [...new Set(JSON.stringify({ result }).match(RECORD_ID))];
    await sql.run`
      UPDATE idempotency_keys
      SET result = ${this.cipher.seal({ result })}, mentions = ${mentions},
        expires_at = now() + make_interval(secs => ${REMEMBER_SECONDS})
      WHERE digest = ${key.digest}`;
    return result;
  }

  private async renew({ digest }: RequestKey): Promise<void> {
    await this.db.run`
      UPDATE idempotency_keys SET expires_at = now() + make_interval(secs => ${LEASE_SECONDS})
      WHERE digest = ${digest} AND result IS NULL`.catch((error: unknown) =>
      log.warn({ error }, 'could not renew an idempotency key'),
    );
  }

  private async replay<Result>(sql: Sql, key: RequestKey): Promise<Result> {
    const first = await sql.first<{ request_digest: Buffer; result: Sealed<Stored<Result>> | null }>`
      SELECT request_digest, result FROM idempotency_keys WHERE digest = ${key.digest}`;
    if (first && !first.request_digest.equals(key.requestDigest)) {
      throw new Problem(422, 'idempotency_key_reused', 'This Idempotency-Key was used with another body.', {
        field: 'Idempotency-Key',
      });
    }
    if (!first?.result) {
      throw Problem.conflict(
        'request_in_progress',
        'A request with this Idempotency-Key is still in progress.',
      );
    }
    const stored = this.cipher.open(first.result);
    if ('erased' in stored)
      throw new Problem(
        410,
        'erased',
        'This request was carried out, and its customer has since been erased.',
      );
    return stored.result;
  }
}
