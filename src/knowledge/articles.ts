import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { toPage, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { ArticleStore, type Editing, type NewArticle } from './article-store.js';
import { Article } from './article.entity.js';
import type {
  ArticleInput,
  ArticlePatch,
  ArticleQuery,
  ArticleSummary,
  ArticleView,
} from './article.schema.js';

@Injectable()
export class Articles {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly store: ArticleStore,
  ) {}

  async list(
    { project }: Caller,
    { limit, cursor = '', ...filters }: ArticleQuery,
  ): Promise<Page<ArticleSummary>> {
    const rows = await this.db.manager.find(Article, {
      select: { slug: true, title: true, status: true, file: true, conversation_id: true, updated_at: true },
      where: { ...filters, project_id: project.id, slug: MoreThan(cursor) },
      order: { slug: 'ASC' },
      take: limit + 1,
    });
    return toPage(
      rows.map((row) => this.summary(row)),
      limit,
      ({ slug }) => slug,
    );
  }

  async get({ project }: Caller, slug: string, sql: Sql = this.db): Promise<ArticleView> {
    const row = await sql.manager.findOneBy(Article, { project_id: project.id, slug });
    if (!row) throw Problem.notFound('article');
    return { ...this.summary(row), body: this.cipher.open(row.body) };
  }

  async put(caller: Caller, slug: string, { title, body, status }: ArticleInput): Promise<ArticleView> {
    return this.store.edit(caller.project.id, caller.keyId, async (editing) => {
      await this.save(editing, { slug, title, body, status });
      return this.get(caller, slug, editing.tx);
    });
  }

  async patch(caller: Caller, slug: string, patch: ArticlePatch): Promise<ArticleView> {
    return this.change(caller, slug, async (editing, previous) => {
      const { title, body, status } = { ...previous, ...patch };
      await this.save(editing, { slug, title, body, status });
      return this.get(caller, slug, editing.tx);
    });
  }

  async delete(caller: Caller, slug: string): Promise<void> {
    await this.change(caller, slug, async (editing) => {
      await this.store.delete(editing, [slug]);
      audit(editing.tx, caller.project.id, {
        actor: editing.actor,
        action: 'article.deleted',
        subject: slug,
      });
    });
  }

  /** Saves and audits one article, in the caller's transaction. */
  async save(editing: Editing, article: NewArticle): Promise<void> {
    const { tx, config, actor } = editing;
    for (const subject of await this.store.save(editing, [article])) {
      audit(tx, config.id, { actor, action: 'article.saved', subject, details: { status: article.status } });
    }
  }

  private async change<Result>(
    caller: Caller,
    slug: string,
    work: (editing: Editing, previous: ArticleView) => Promise<Result>,
  ): Promise<Result> {
    return this.store.edit(caller.project.id, caller.keyId, async (editing) => {
      // Otherwise saving could bring back a draft whose customer has just been erased.
      await editing.tx
        .run`SELECT FROM articles WHERE project_id = ${caller.project.id} AND slug = ${slug} FOR UPDATE`;
      const previous = await this.get(caller, slug, editing.tx);
      if (caller.role !== 'admin' && !previous.conversation_id) {
        throw Problem.forbidden(`A ${caller.role} key may change only draft resolutions.`);
      }
      return work(editing, previous);
    });
  }

  private summary({ slug, title, status, file, conversation_id, updated_at }: Article): ArticleSummary {
    return {
      slug,
      title: this.cipher.open(title),
      status,
      file,
      conversation_id,
      updated_at: updated_at.toISOString(),
    };
  }
}
