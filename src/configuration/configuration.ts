import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { audit } from '../audit/audit-trail.js';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql, Transaction } from '../platform/database/sql.js';
import { ProjectConfig, type StoredResource } from './project-config.js';
import type { ResourceKind } from './resource-kind.js';

export interface Edit<Value extends object> {
  projectId: string;
  actor: string;
  kind: ResourceKind<Value>;
  slug: string;
  /** Go ahead although something else depends on the resource. */
  force?: boolean;
}

export interface Change<Value extends object> extends Edit<Value> {
  tx: Transaction;
  before: ProjectConfig;
  /** The configuration as it will be. */
  config: ProjectConfig;
  previous: Value | undefined;
  /** Undefined when the resource is being deleted. */
  value: Value | undefined;
}

type Revision = Edit<object> & { value: object | undefined };

type ChangeListener<Value extends object> = (change: Change<Value>) => Promise<void> | void;

/**
 * Stores configuration and keeps it in memory. Every query that needs it reads the project's version number
 * anyway, so a cached copy is never out of date and a change applies from the very next call.
 */
@Injectable()
export class Configuration {
  private readonly cache = new LRUCache<string, ProjectConfig>({ max: 1000 });
  private readonly listeners: { kind: ResourceKind; listener: ChangeListener<never> }[] = [];
  private readonly presets: StoredResource[] = [];

  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
  ) {}

  /** The listener runs in the change's transaction, and refuses the change by throwing a `Problem`. */
  onChange<Value extends object>(kind: ResourceKind<Value>, listener: ChangeListener<Value>): void {
    this.listeners.push({ kind, listener });
  }

  /** Like a kind's own `presets`, for a resource that another feature brings. Call it at start-up. */
  addPreset(kind: ResourceKind, slug: string, body: object): void {
    this.presets.push({ kind: kind.name, slug, body });
  }

  /** The project's configuration at `version` or later. */
  async at(sql: Sql, projectId: string, version: number): Promise<ProjectConfig> {
    const cached = this.cache.get(projectId);
    if (cached && cached.version >= version) return cached;
    const config = await this.load(sql, projectId);
    this.cache.set(projectId, config);
    return config;
  }

  async current(sql: Sql, projectId: string): Promise<ProjectConfig> {
    const { config_version } = await sql.one<{ config_version: number }>`
      SELECT config_version FROM projects WHERE id = ${projectId}`;
    return this.at(sql, projectId, config_version);
  }

  /** Replaces one resource with what `revise` makes of it; undefined deletes it. */
  async edit<Value extends object>(
    edit: Edit<Value>,
    revise: (previous: Value | undefined) => Value | undefined,
  ): Promise<ProjectConfig> {
    return this.db.transaction(async (tx) =>
      this.apply(tx, await this.lock(tx, edit.projectId), edit, revise),
    );
  }

  /** Holds off other edits until the transaction ends. Pass the result to `apply`, and its result to the next. */
  async lock(tx: Transaction, projectId: string): Promise<ProjectConfig> {
    await tx.run`SELECT FROM projects WHERE id = ${projectId} FOR NO KEY UPDATE`;
    return this.current(tx, projectId);
  }

  async apply<Value extends object>(
    tx: Transaction,
    before: ProjectConfig,
    edit: Edit<Value>,
    revise: (previous: Value | undefined) => Value | undefined,
  ): Promise<ProjectConfig> {
    const previous = before.get(edit.kind, edit.slug);
    const value = revise(previous);
    if (isDeepStrictEqual(value, previous)) return before;
    return this.applyTogether(tx, before, [{ ...edit, value }], (error) => {
      throw error;
    });
  }

  /**
   * Each check sees the configuration as it will be after all the revisions, so their order does not matter.
   * If `onRefusal` does not throw, the other checks still run, nothing is stored, and the caller must roll back.
   */
  async applyTogether<One extends Revision>(
    tx: Transaction,
    before: ProjectConfig,
    revisions: One[],
    onRefusal: (error: unknown, revision: One) => void,
  ): Promise<ProjectConfig> {
    const config = revisions.reduce((next, { kind, slug, value }) => next.with(kind, slug, value), before);
    const accepted: Change<object>[] = [];
    for (const revision of revisions) {
      const change = { ...revision, tx, before, config, previous: before.get(revision.kind, revision.slug) };
      try {
        for (const { kind, listener } of this.listeners) {
          if (kind === change.kind) await (listener as unknown as ChangeListener<object>)(change);
        }
        accepted.push(change);
      } catch (error) {
        onRefusal(error, revision);
      }
    }
    if (accepted.length < revisions.length) return before;

    for (const change of accepted) await this.store(change);
    await tx.run`UPDATE projects SET config_version = ${config.version} WHERE id = ${config.id}`;
    tx.afterCommit(() => void this.cache.set(config.id, config));
    return config;
  }

  private async store({ tx, projectId, actor, kind, slug, previous, value }: Change<object>): Promise<void> {
    await tx.run`DELETE FROM resources WHERE project_id = ${projectId} AND kind = ${kind.name} AND slug = ${slug}`;
    if (value)
      await tx.run`INSERT INTO resources VALUES (${projectId}, ${kind.name}, ${slug}, ${this.cipher.seal(value)})`;
    audit(tx, projectId, {
      actor,
      action: `${kind.noun}.${value ? 'saved' : 'deleted'}`,
      subject: slug,
      details: value && describeChange(kind, previous ?? {}, value),
    });
  }

  /** One statement, so that the version and the resources agree. */
  private async load(sql: Sql, id: string): Promise<ProjectConfig> {
    const project = await sql.one<{
      slug: string;
      digest_key: Sealed<string>;
      config_version: number;
      resources: [kind: string, slug: string, body: string][] | null;
    }>`
      SELECT slug, digest_key, config_version,
        (SELECT json_agg(json_build_array(kind, slug, encode(body, 'base64'))) FROM resources WHERE project_id = p.id) AS resources
      FROM projects p WHERE id = ${id}`;
    const resources = (project.resources ?? []).map(([kind, slug, body]) => ({
      kind,
      slug,
      body: this.cipher.open<unknown>(Buffer.from(body, 'base64')),
    }));
    const digestKey = this.cipher.open(project.digest_key);
    return new ProjectConfig(
      { id, slug: project.slug, digestKey },
      project.config_version,
      resources,
      this.presets,
    );
  }
}

/** Names the fields that changed. Only policy is quoted, since any other field may hold a secret. */
function describeChange(kind: ResourceKind, previous: object, value: object): Record<string, unknown> {
  const [before, now] = [previous, value] as [Record<string, unknown>, Record<string, unknown>];
  const changed = Object.keys({ ...before, ...now }).filter(
    (field) => !isDeepStrictEqual(before[field], now[field]),
  );
  const policy = changed.filter((field) => kind.policyFields?.includes(field));
  return {
    changed,
    ...Object.fromEntries(policy.map((field) => [field, { from: before[field], to: now[field] }])),
  };
}
