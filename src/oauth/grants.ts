import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { patiently } from '../platform/database/patiently.js';
import type { Sql } from '../platform/database/sql.js';

/** Longer than any request to a token endpoint may take. */
const LEASE_SECONDS = 30;
const POLL_MS = 50;
const EXPIRY_MARGIN_MS = 30_000;

export interface Tokens {
  accessToken: string;
  refreshToken?: string;
  /** Milliseconds since 1970. Without it, the token is used until it is refused. */
  expiresAt?: number;
  /** What a renewal needs to know of where they came from, if the holder's configuration does not say. */
  issuer?: unknown;
  /** The `account` of the holder that they were issued to. */
  account?: string;
}

/** Whose tokens they are, such as `connections/shop`. */
export interface Holder {
  projectId: string;
  name: string;
}

/** A call that began before the holder was pointed elsewhere must not mix the two accounts' tokens. */
export interface AccountHolder extends Holder {
  account: string;
}

/** Gets new tokens. If it throws, the stored ones stay as they are. */
export type Renew = (stored: Tokens | undefined) => Promise<Tokens>;

/** A token endpoint's standard answer. */
export function tokensFrom(answer: {
  access_token: string;
  refresh_token?: string;
  expires_in?: number | string;
}): Tokens {
  const seconds = Number(answer.expires_in);
  return {
    accessToken: answer.access_token,
    refreshToken: answer.refresh_token,
    expiresAt: seconds > 0 ? Date.now() + seconds * 1000 : undefined,
  };
}

/**
 * Keeps OAuth tokens. A refresh token may work only once, so of all workers only the holder of a lease
 * renews, and the others wait for its result. A lease, unlike a lock, holds no database connection.
 */
@Injectable()
export class Grants {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
  ) {}

  /** A usable access token. Pass one that was just refused as `refused`, to get another. */
  async accessToken(holder: AccountHolder, renew: Renew, refused?: string): Promise<string> {
    const isUsable = (tokens: Tokens | undefined): tokens is Tokens =>
      tokens?.account === holder.account &&
      tokens.accessToken !== refused &&
      (tokens.expiresAt ?? Infinity) > Date.now() + EXPIRY_MARGIN_MS;

    while (true) {
      const stored = await this.find(holder);
      if (isUsable(stored)) return stored.accessToken;

      const lease = randomUUID();
      const leased = await this.db.first<{ tokens: Sealed<Tokens> | null }>`
        INSERT INTO oauth_grants (project_id, holder, lease, lease_until)
        VALUES (${holder.projectId}, ${holder.name}, ${lease}, now() + make_interval(secs => ${LEASE_SECONDS}))
        ON CONFLICT (project_id, holder) DO UPDATE SET lease = excluded.lease, lease_until = excluded.lease_until
          WHERE oauth_grants.lease IS NULL OR oauth_grants.lease_until < now()
        RETURNING tokens`;
      if (!leased) {
        await sleep(POLL_MS);
        continue;
      }

      let tokens = leased.tokens ? this.cipher.open(leased.tokens) : undefined;
      try {
        // Another worker may have renewed between the look and the lease.
        if (isUsable(tokens)) return tokens.accessToken;
        const previous = issuedTo(holder, tokens);
        const renewed = await renew(previous);
        tokens = {
          ...renewed,
          refreshToken: renewed.refreshToken ?? previous?.refreshToken,
          account: holder.account,
        };
        return tokens.accessToken;
      } finally {
        await this.release(holder, lease, tokens);
      }
    }
  }

  async find(holder: AccountHolder): Promise<Tokens | undefined> {
    const row = await this.db.first<{ tokens: Sealed<Tokens> | null }>`
      SELECT tokens FROM oauth_grants WHERE project_id = ${holder.projectId} AND holder = ${holder.name}`;
    return issuedTo(holder, row?.tokens ? this.cipher.open(row.tokens) : undefined);
  }

  /** Stores the tokens of a sign-in. A renewal that is under way can no longer overwrite them. */
  async replace(sql: Sql, { projectId, name }: Holder, tokens: Tokens): Promise<void> {
    await sql.run`
      INSERT INTO oauth_grants (project_id, holder, tokens) VALUES (${projectId}, ${name}, ${this.cipher.seal(tokens)})
      ON CONFLICT (project_id, holder) DO UPDATE SET tokens = excluded.tokens, lease = NULL`;
  }

  async forget(sql: Sql, { projectId, name }: Holder): Promise<void> {
    await sql.run`DELETE FROM oauth_grants WHERE project_id = ${projectId} AND holder = ${name}`;
  }

  private async release(
    { projectId, name }: Holder,
    lease: string,
    tokens: Tokens | undefined,
  ): Promise<void> {
    await patiently(
      () => this.db.run`
        UPDATE oauth_grants SET tokens = ${tokens ? this.cipher.seal(tokens) : null}, lease = NULL
        WHERE project_id = ${projectId} AND holder = ${name} AND lease = ${lease}`,
    );
  }
}

function issuedTo({ account }: AccountHolder, tokens: Tokens | undefined): Tokens | undefined {
  return tokens?.account === account ? tokens : undefined;
}
