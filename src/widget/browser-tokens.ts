import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { withSuccessors } from '../conversations/successors.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { isUuid } from '../platform/http/validation.js';
import type { BrowserToken, TokenRequest } from './browser-token.schema.js';
import { originNotAllowed } from './origins.js';

/** No key holds a dot, so none is mistaken for a token. */
const PREFIX = 'cs_browser.';
const TOKEN = /^cs_browser\.([^.]{36})\.([^.]{36})\.(\d{13})\.[\w-]{43}$/;

interface Claims {
  conversationId: string;
  keyId: string;
  expiresMs: number;
}

export const isBrowserToken = (secret: string): boolean => secret.startsWith(PREFIX);

function sign(project: ProjectConfig, { conversationId, keyId, expiresMs }: Claims): string {
  const claims = `${PREFIX}${conversationId}.${keyId}.${expiresMs}`;
  return `${claims}.${project.digest('browser token', claims).toString('base64url')}`;
}

function readClaims(token: string): Claims | undefined {
  const [, conversationId = '', keyId = '', expires] = TOKEN.exec(token) ?? [];
  if (!isUuid(conversationId) || !isUuid(keyId)) return undefined;
  return { conversationId, keyId, expiresMs: Number(expires) };
}

/** Tokens are signed, not stored. Each use looks up the issuing key and the conversation, and so ends with either. */
@Injectable()
export class BrowserTokens {
  constructor(
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly store: ConversationStore,
  ) {}

  async issue(caller: Caller, conversationId: string, { ttl_seconds }: TokenRequest): Promise<BrowserToken> {
    const { now } = await this.store.get(caller, conversationId);
    const expiresMs = now.getTime() + ttl_seconds * 1000;
    return {
      conversation_id: conversationId,
      token: sign(caller.project, { conversationId, keyId: caller.keyId, expiresMs }),
      expires_at: new Date(expiresMs).toISOString(),
    };
  }

  /** The caller that a token stands for, in a request about this conversation. */
  async admit(token: string, conversationId: string, origin: string | undefined): Promise<Caller> {
    const claims = readClaims(token);
    const project = claims && (await this.standingProject(claims));
    if (!project || !timingSafeEqual(Buffer.from(sign(project, claims)), Buffer.from(token))) {
      throw new Problem(401, 'unauthorized', 'This token is unknown, expired or revoked.');
    }
    if (origin !== undefined && !project.settings.allowed_origins.includes(origin))
      throw originNotAllowed(origin);
    if (!(await this.covers(claims, conversationId))) throw Problem.notFound('conversation');
    return {
      keyId: claims.keyId,
      name: 'browser',
      role: 'service',
      project,
      browserToken: {
        conversationId: claims.conversationId,
        stillHolds: async () => (await this.standingProject(claims)) !== undefined,
      },
    };
  }

  /** Undefined once the time is up, the key is revoked or the conversation is erased. */
  private async standingProject({
    conversationId,
    keyId,
    expiresMs,
  }: Claims): Promise<ProjectConfig | undefined> {
    const project = await this.db.first<{ id: string; config_version: number }>`
      SELECT p.id, p.config_version
      FROM conversations c JOIN projects p ON p.id = c.project_id JOIN api_keys k ON k.project_id = p.id
      WHERE c.id = ${conversationId} AND k.id = ${keyId} AND k.revoked_at IS NULL AND now() < ${new Date(expiresMs)}`;
    return project && this.configuration.at(this.db, project.id, project.config_version);
  }

  private async covers({ conversationId }: Claims, wanted: string): Promise<boolean> {
    if (wanted === conversationId) return true;
    return (await withSuccessors(this.db, conversationId)).some(({ id }) => id === wanted);
  }
}
