import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Caller } from '../../access/caller.js';
import { audit } from '../../audit/audit-trail.js';
import { Problem } from '../../platform/http/problem.js';
import type { Upload } from '../../platform/http/uploads.js';
import { labelSchema, parseOrRefuse } from '../../platform/http/validation.js';
import { ArticleStore, type Editing, type NewArticle } from '../article-store.js';
import type { ArticleStatus } from '../article.entity.js';
import type { ImportQuery, ImportReport } from '../article.schema.js';
import { formatOf, type SourceFile } from './formats.js';
import { readFile } from './read-file.js';

export interface ReadFile {
  file: string;
  articles: NewArticle[];
}

/** Readable where it can be. The hash keeps it apart from similar names, and from articles saved by slug. */
function slugFor(name: string, identity: unknown[]): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['article'];
  const hash = createHash('sha256').update(JSON.stringify(identity)).digest('hex');
  return `${words.join('-').slice(0, 48)}-${hash.slice(0, 12)}`;
}

@Injectable()
export class Imports {
  constructor(private readonly store: ArticleStore) {}

  /** Every file is read before any is saved, so one bad file changes nothing. */
  async upload(
    caller: Caller,
    uploads: Upload[],
    { filename, status, charset }: ImportQuery,
  ): Promise<ImportReport[]> {
    const names = uploads.map(({ name }) => filename ?? name);
    if (new Set(names).size < names.length)
      throw Problem.invalid({ field: 'filename', message: 'must differ from file to file' });
    const files: ReadFile[] = [];
    for (const [index, { bytes }] of uploads.entries()) {
      if (!names[index])
        throw Problem.invalid({ field: 'filename', message: 'is required, as in ?filename=returns.md' });
      const named = parseOrRefuse(z.object({ filename: labelSchema }), { filename: names[index] });
      files.push(await this.read({ name: named.filename, bytes, charset }, status));
    }
    return this.store.edit(caller.project.id, caller.keyId, async (editing) => {
      const reports: ImportReport[] = [];
      for (const file of files) reports.push(await this.save(editing, file));
      return reports;
    });
  }

  /** Can be slow, so call it before the transaction begins. */
  async read(source: SourceFile, status: ArticleStatus): Promise<ReadFile> {
    // macOS spells accented file names with other code points than everyone else.
    const file = source.name.normalize('NFC');
    const seen = new Map<string, number>();
    const articles = (await readFile(source)).map(({ title, body }) => {
      const occurrence = (seen.get(title) ?? 0) + 1;
      seen.set(title, occurrence);
      // A row is known by its question, so it keeps its slug when rows are added or moved.
      const slug =
        formatOf(file) === 'csv'
          ? slugFor(title, [file, title, occurrence])
          : slugFor(file.replace(/\.\w+$/, ''), [file]);
      return { slug, title, body, status, file };
    });
    return { file, articles };
  }

  /** Makes the file's articles exactly these, in the caller's transaction. */
  async save(editing: Editing, { file, articles }: ReadFile): Promise<ImportReport> {
    const { tx, config, actor } = editing;
    const earlier = await tx.rows<{
      slug: string;
    }>`SELECT slug FROM articles WHERE project_id = ${config.id} AND file = ${file}`;
    const kept = new Set(articles.map(({ slug }) => slug));
    const gone = earlier.map(({ slug }) => slug).filter((slug) => !kept.has(slug));
    const counts = { saved: (await this.store.save(editing, articles)).length, deleted: gone.length };
    await this.store.delete(editing, gone);
    if (counts.saved + counts.deleted > 0)
      audit(tx, config.id, { actor, action: 'articles.imported', subject: file, details: counts });
    return { file, articles: articles.map(({ slug, title }) => ({ slug, title })), ...counts };
  }
}
