import { Injectable } from '@nestjs/common';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';
import type { ArticleStatus } from './article.entity.js';
import { APPROVED, KNOWLEDGE_BASE } from './knowledge-base.resource.js';

const ROWS_AT_ONCE = 500;

export interface NewArticle {
  slug: string;
  title: string;
  body: string;
  status: ArticleStatus;
  file?: string;
  conversationId?: string;
}

/**
 * A transaction that holds the project's configuration lock, which makes revisions commit in order.
 * `config` comes from `Configuration.lock` or `apply`. Saving may advance it, so read it back afterwards.
 */
export interface Editing {
  tx: Transaction;
  config: ProjectConfig;
  actor: string;
}

/** Writes articles, and records each change for the processes' indexes. */
@Injectable()
export class ArticleStore {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly configuration: Configuration,
  ) {}

  async edit<Result>(
    projectId: string,
    actor: string,
    work: (editing: Editing) => Promise<Result>,
  ): Promise<Result> {
    return this.db.transaction(async (tx) =>
      work({ tx, actor, config: await this.configuration.lock(tx, projectId) }),
    );
  }

  /** Returns the slugs of those that were new or different. */
  async save(editing: Editing, articles: NewArticle[]): Promise<string[]> {
    const slugs: string[] = [];
    for (let start = 0; start < articles.length; start += ROWS_AT_ONCE) {
      slugs.push(...(await this.upsert(editing, articles.slice(start, start + ROWS_AT_ONCE))));
    }
    await this.recordChanges(editing, slugs);
    return slugs;
  }

  async delete(editing: Editing, slugs: string[]): Promise<void> {
    await editing.tx
      .run`DELETE FROM articles WHERE project_id = ${editing.config.id} AND slug = ANY (${slugs})`;
    await this.recordChanges(editing, slugs);
  }

  /** A new draft is nothing to the indexes, so it needs no lock on the project. */
  async addDraft(tx: Transaction, config: ProjectConfig, draft: Omit<NewArticle, 'status'>): Promise<void> {
    await this.upsert({ tx, config }, [{ ...draft, status: 'draft' }]);
  }

  private async upsert({ tx, config }: Omit<Editing, 'actor'>, articles: NewArticle[]): Promise<string[]> {
    const column = (value: (article: NewArticle) => unknown): unknown[] => articles.map(value);
    const saved = await tx.rows<{ slug: string }>`
      INSERT INTO articles AS a (project_id, slug, status, title, body, digest, file, conversation_id)
      SELECT ${config.id}, * FROM unnest(
        ${column(({ slug }) => slug)}::text[], ${column(({ status }) => status)}::text[],
        ${column(({ title }) => this.cipher.seal(title))}::bytea[], ${column(({ body }) => this.cipher.seal(body))}::bytea[],
        ${column(({ title, body, status }) => config.digest(title, body, status))}::bytea[],
        ${column(({ file }) => file)}::text[], ${column(({ conversationId }) => conversationId)}::uuid[])
      ON CONFLICT (project_id, slug) DO UPDATE SET
        status = excluded.status, title = excluded.title, body = excluded.body, digest = excluded.digest,
        file = coalesce(excluded.file, a.file),
        conversation_id = CASE WHEN excluded.status = 'draft' THEN a.conversation_id END,
        embedded_with = DEFAULT, embed_after = DEFAULT, updated_at = DEFAULT
      WHERE a.digest <> excluded.digest
      RETURNING slug`;
    return saved.map(({ slug }) => slug);
  }

  private async recordChanges(editing: Editing, slugs: string[]): Promise<void> {
    if (slugs.length === 0) return;
    const { tx, config, actor } = editing;
    const { searchable } = await tx.one<{ searchable: boolean }>`
      WITH outdated AS (
        DELETE FROM passage_embeddings WHERE project_id = ${config.id} AND slug = ANY (${slugs})
      ), recorded AS (
        INSERT INTO article_changes
        SELECT ${config.id}, slug, number + (SELECT coalesce(max(revision), 0) FROM article_changes WHERE project_id = ${config.id})
        FROM unnest(${slugs}::text[]) WITH ORDINALITY AS changed (slug, number)
        ON CONFLICT (project_id, slug) DO UPDATE SET revision = excluded.revision
      )
      SELECT EXISTS (SELECT FROM articles WHERE project_id = ${config.id} AND status = 'approved') AS searchable`;
    const edit = { projectId: config.id, actor, kind: KNOWLEDGE_BASE, slug: APPROVED };
    editing.config = await this.configuration.apply(tx, config, edit, () => (searchable ? {} : undefined));
  }
}
