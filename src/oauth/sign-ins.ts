import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Caller, CallerRequest } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { closeOperation } from '../operations/operation-log.js';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { Settings } from '../platform/settings.js';
import { Grants, type Tokens } from './grants.js';

export const CALLBACK_PATH = '/oauth/callback';

export const signInSchema = z.object({
  url: z.string().describe('Open this in a browser within ten minutes'),
  redirect_uri: z.string().describe("Must be registered with the other side's OAuth app"),
});
export type SignInView = z.output<typeof signInSchema>;

/** A sign-in on its way. `kind` and `slug` name the resource, as in its route. */
export interface SignIn {
  kind: string;
  slug: string;
  actor: string;
  redirectUri: string;
  codeVerifier: string;
  /** Whatever must still be the same when the code comes back, such as the token endpoint. */
  destination: unknown;
}

type Exchange = (
  project: ProjectConfig,
  signIn: SignIn,
  query: Record<string, string> & { code: string },
) => Promise<Tokens>;

/** The authorization code flow, with a single-use state and PKCE. */
@Injectable()
export class SignIns {
  private readonly exchanges = new Map<string, Exchange>();

  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly configuration: Configuration,
    private readonly grants: Grants,
  ) {}

  /** Says how a kind of resource turns a code into tokens. It refuses by throwing a `Problem`. */
  onCode(kind: string, exchange: Exchange): void {
    this.exchanges.set(kind, exchange);
  }

  redirectUri(request: CallerRequest): string {
    return (
      (this.settings.env.PUBLIC_URL ?? `${request.protocol}://${request.host}`).replace(/\/$/, '') +
      CALLBACK_PATH
    );
  }

  /** Returns the parameters to add to the other side's authorization URL. */
  async begin(
    { project, keyId }: Caller,
    about: Omit<SignIn, 'actor' | 'codeVerifier'>,
  ): Promise<Record<'state' | 'redirect_uri' | 'code_challenge' | 'code_challenge_method', string>> {
    const state = randomBytes(32).toString('base64url');
    const codeVerifier = randomBytes(32).toString('base64url');
    await this.db.run`
      WITH expired AS (DELETE FROM oauth_sign_ins WHERE expires_at < now())
      INSERT INTO oauth_sign_ins (state_hash, project_id, details, expires_at)
      VALUES (${hash('sha256', state, 'buffer')}, ${project.id}, ${this.cipher.seal({ ...about, actor: keyId, codeVerifier })},
        now() + interval '10 minutes')`;
    return {
      state,
      redirect_uri: about.redirectUri,
      code_challenge: hash('sha256', codeVerifier, 'base64url'),
      code_challenge_method: 'S256',
    };
  }

  async finish({ state = '', code, ...rest }: Record<string, string>): Promise<void> {
    const row = await this.db.first<{ project_id: string; details: Sealed<SignIn> }>`
      DELETE FROM oauth_sign_ins WHERE state_hash = ${hash('sha256', state, 'buffer')} AND expires_at > now()
      RETURNING project_id, details`;
    const signIn = row && this.cipher.open(row.details);
    const exchange = signIn && this.exchanges.get(signIn.kind);
    if (!exchange)
      throw new Problem(400, 'unknown_sign_in', 'This sign-in has expired or has been used. Start it again.');
    if (!code)
      throw new Problem(
        400,
        'sign_in_refused',
        `Access was not granted (${rest.error ?? 'no code came back'}).`,
      );

    const projectId = row.project_id;
    const project = await this.configuration.current(this.db, projectId);
    const tokens = await exchange(project, signIn, {
      ...rest,
      code,
    });
    const name = `${signIn.kind}/${signIn.slug}`;
    await this.db.transaction(async (tx) => {
      // After an edit during the exchange, these tokens could be sent to another account or address.
      if ((await this.configuration.lock(tx, projectId)).version !== project.version)
        throw Problem.conflict(
          'connection_changed',
          'The configuration changed during the sign-in. Start it again.',
        );
      await this.grants.replace(tx, { projectId, name }, tokens);
      await closeOperation(tx, { project_id: projectId, kind: 'broken_credentials', subject: name });
      audit(tx, projectId, { actor: signIn.actor, action: 'oauth.signed_in', subject: name });
    });
  }
}
