import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { audit } from '../audit/audit-trail.js';
import { Configuration } from '../configuration/configuration.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';
import { newestFirst, type Page, type PageQuery } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { ApiKey } from './api-key.entity.js';
import type { IssuedKey, KeyView, NewKey, Rotation } from './api-key.schema.js';
import type { Caller } from './caller.js';

/** Keys are random, so a plain hash protects them as well as a slow one would. */
export const hashKey = (key: string): Buffer => hash('sha256', key, 'buffer');

@Injectable()
export class ApiKeys {
  constructor(
    private readonly db: Database,
    private readonly configuration: Configuration,
  ) {}

  async authenticate(secret: string): Promise<Caller | undefined> {
    const key = await this.db.first<
      Pick<ApiKey, 'id' | 'name' | 'role' | 'project_id'> & { config_version: number }
    >`
      SELECT k.id, k.name, k.role, k.project_id, p.config_version
      FROM api_key_secrets s JOIN api_keys k ON k.id = s.key_id JOIN projects p ON p.id = k.project_id
      WHERE s.hash = ${hashKey(secret)} AND k.revoked_at IS NULL AND (s.expires_at IS NULL OR s.expires_at > now())`;
    if (!key) return undefined;
    const project = await this.configuration.at(this.db, key.project_id, key.config_version);
    return { keyId: key.id, name: key.name, role: key.role, project };
  }

  async create(caller: Caller, input: NewKey): Promise<IssuedKey> {
    return this.db.transaction((tx) => this.issue(tx, caller.project.id, caller.keyId, input));
  }

  async issue(tx: Transaction, projectId: string, actor: string, { name, role }: NewKey): Promise<IssuedKey> {
    const key: ApiKey = {
      id: uuid(),
      project_id: projectId,
      name,
      role,
      created_at: new Date(),
      revoked_at: null,
    };
    await tx.manager.insert(ApiKey, key);
    audit(tx, projectId, { actor, action: 'key.created', subject: key.id, details: { name, role } });
    return this.addSecret(tx, key);
  }

  async list(caller: Caller, query: PageQuery): Promise<Page<KeyView>> {
    const page = await newestFirst(this.db, ApiKey, { project_id: caller.project.id }, query);
    return { ...page, data: page.data.map(toView) };
  }

  /** Both secrets work during the grace period, so clients can move over with no downtime. */
  async rotate(caller: Caller, id: string, { grace_seconds }: Rotation): Promise<IssuedKey> {
    return this.db.transaction(async (tx) => {
      const key = await this.findActive(tx, caller, id);
      await tx.run`
        UPDATE api_key_secrets SET expires_at = least(expires_at, now() + make_interval(secs => ${grace_seconds}))
        WHERE key_id = ${id}`;
      audit(tx, key.project_id, {
        actor: caller.keyId,
        action: 'key.rotated',
        subject: id,
        details: { grace_seconds },
      });
      return this.addSecret(tx, key);
    });
  }

  async revoke(caller: Caller, id: string): Promise<void> {
    await this.db.transaction(async (tx) => {
      const { project_id, role } = await this.findActive(tx, caller, id);
      if (
        role === 'admin' &&
        (await tx.manager.countBy(ApiKey, { project_id, role, revoked_at: IsNull() })) === 1
      ) {
        throw Problem.conflict(
          'last_admin_key',
          'This is the only admin key. Create another, or rotate this one.',
        );
      }
      await tx.manager.update(ApiKey, id, { revoked_at: new Date() });
      audit(tx, project_id, { actor: caller.keyId, action: 'key.revoked', subject: id });
    });
  }

  private async findActive(tx: Transaction, { project }: Caller, id: string): Promise<ApiKey> {
    await tx.lock(`keys ${project.id}`);
    const key = await tx.manager.findOneBy(ApiKey, { id, project_id: project.id, revoked_at: IsNull() });
    if (!key) throw Problem.notFound('key');
    return key;
  }

  private async addSecret(tx: Transaction, key: ApiKey): Promise<IssuedKey> {
    const secret = `cs_${randomBytes(32).toString('base64url')}`;
    await tx.run`INSERT INTO api_key_secrets (hash, key_id) VALUES (${hashKey(secret)}, ${key.id})`;
    return { ...toView(key), key: secret };
  }
}

function toView({ id, name, role, created_at, revoked_at }: ApiKey): KeyView {
  return {
    id,
    name,
    role,
    created_at: created_at.toISOString(),
    revoked_at: revoked_at?.toISOString() ?? null,
  };
}
