import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ApiKeys, hashKey } from '../access/api-keys.js';
import type { Caller } from '../access/caller.js';
import { asSecret } from '../access/session-cookie.js';
import { audit } from '../audit/audit-trail.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';

export const SESSION_SECONDS = 12 * 3600;

/** A session is one more secret of its key, a short-lived one. So revoking or rotating the key ends it too. */
@Injectable()
export class Sessions {
  constructor(
    private readonly db: Database,
    private readonly keys: ApiKeys,
  ) {}

  async open(key: string): Promise<{ caller: Caller; token: string }> {
    const token = randomBytes(32).toString('base64url');
    const caller = await this.keys.authenticate(key);
    if (!caller) {
      throw new Problem(401, 'unauthorized', "This is no project's key, or it has expired or been revoked.");
    }
    if (caller.role === 'service') {
      throw Problem.forbidden('A service key is for programs. Ask an admin for a personal key.');
    }
    await this.db.transaction(async (tx) => {
      // A rotation holds this lock, so it cannot miss a session that begins meanwhile.
      await tx.lock(`keys ${caller.project.id}`);
      await tx.run`
        INSERT INTO api_key_secrets (hash, key_id, expires_at)
        SELECT ${hashKey(asSecret(token))}, key_id, least(expires_at, now() + make_interval(secs => ${SESSION_SECONDS}))
        FROM api_key_secrets WHERE hash = ${hashKey(key)}`;
      await tx.run`DELETE FROM api_key_secrets WHERE key_id = ${caller.keyId} AND expires_at < now()`;
      audit(tx, caller.project.id, { actor: caller.keyId, action: 'key.signed_in', subject: caller.keyId });
    });
    return { caller, token };
  }

  async close(secret: string): Promise<void> {
    await this.db.run`DELETE FROM api_key_secrets WHERE hash = ${hashKey(secret)}`;
  }
}
