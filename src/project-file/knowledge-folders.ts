import { posix } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { Editing } from '../knowledge/article-store.js';
import type { SourceFile } from '../knowledge/import/formats.js';
import { Imports, type ReadFile } from '../knowledge/import/imports.js';
import { Problem, type FieldError } from '../platform/http/problem.js';
import { labelSchema } from '../platform/http/validation.js';
import type { ApplyReport, KnowledgeFolder } from './file.schema.js';

export interface ReadFolders {
  /** How the names of each folder's files begin. */
  prefixes: string[];
  files: ReadFile[];
  errors: FieldError[];
}

/** Keeps articles in step with a project file's folders, and touches no article that came from elsewhere. */
@Injectable()
export class KnowledgeFolders {
  constructor(private readonly imports: Imports) {}

  async read(folders: KnowledgeFolder[], sent: SourceFile[]): Promise<ReadFolders> {
    const read: ReadFolders = { prefixes: [], files: [], errors: [] };
    for (const [index, { folder, status, charset }] of folders.entries()) {
      const refuse = (message: string): void =>
        void read.errors.push({ field: `knowledge.${index}.folder`, message });
      const prefix = `${posix.basename(folder).normalize('NFC')}/`;
      if (read.prefixes.includes(prefix)) {
        refuse('has the name of an earlier folder, so their files would replace each other');
        continue;
      }
      read.prefixes.push(prefix);
      const sources = sent.filter(({ name }) => name.normalize('NFC').startsWith(prefix));
      // Taking this for an empty folder would let a mistyped path prune every article.
      if (sources.length === 0) refuse('names no folder with files to import, or its files were not sent');
      for (const source of sources) {
        try {
          if (!labelSchema.safeParse(source.name).success)
            refuse('has a file whose name is too long or holds control characters');
          else read.files.push(await this.imports.read({ ...source, charset }, status));
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
          refuse(error.message.includes(source.name) ? error.message : `${source.name}: ${error.message}`);
        }
      }
    }
    return read;
  }

  async save(
    editing: Editing,
    { prefixes, files }: ReadFolders,
    prune: boolean,
  ): Promise<Pick<ApplyReport, 'changes' | 'unlisted'>> {
    const rows = await editing.tx.rows<{ file: string }>`
      SELECT DISTINCT file FROM articles WHERE project_id = ${editing.config.id} AND file ^@ ANY (${prefixes}) ORDER BY file`;
    const earlier = new Set(rows.map(({ file }) => file));
    const gone = [...earlier.difference(new Set(files.map(({ file }) => file)))];

    const changes: ApplyReport['changes'] = [];
    for (const read of [...files, ...(prune ? gone.map((file) => ({ file, articles: [] })) : [])]) {
      const { file, saved, deleted } = await this.imports.save(editing, read);
      if (saved + deleted === 0) continue;
      const action = !earlier.has(file) ? 'create' : read.articles.length > 0 ? 'update' : 'delete';
      const counts = [
        { field: 'articles_saved', to: saved },
        { field: 'articles_deleted', to: deleted },
      ];
      changes.push({ action, section: 'knowledge', name: file, fields: counts.filter(({ to }) => to > 0) });
    }
    return { changes, unlisted: prune ? [] : gone.map((file) => `knowledge.${file}`) };
  }
}
