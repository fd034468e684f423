import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { ArticleStore, type Editing } from '../knowledge/article-store.js';
import type { SourceFile } from '../knowledge/import/formats.js';
import { Problem, type FieldError } from '../platform/http/problem.js';
import { mapLeaves, valueAt } from '../platform/json.js';
import { fieldChanges } from './diff.js';
import type { ApplyOptions, ApplyReport, Difference } from './file.schema.js';
import { sectionOf } from './kinds.js';
import { KnowledgeFolders } from './knowledge-folders.js';
import { brokenLinks, Plan, within, type Entry } from './plan.js';
import type { Variables } from './references.js';
import type { YamlFile } from './yaml-file.js';

export interface Submission {
  file: YamlFile;
  /** The caller's. The server's own environment is never read. */
  variables: Variables;
  knowledge: SourceFile[];
}

/** Thrown to roll a dry run back. */
class Rehearsed extends Error {
  constructor(readonly report: ApplyReport) {
    super();
  }
}

/** Makes a project match a file, wholly or not at all. */
@Injectable()
export class Applier {
  constructor(
    private readonly configuration: Configuration,
    private readonly articles: ArticleStore,
    private readonly folders: KnowledgeFolders,
  ) {}

  async apply(
    caller: Caller,
    { file, variables, knowledge }: Submission,
    options: ApplyOptions,
  ): Promise<ApplyReport> {
    const { dry_run, prune, force } = options;
    const plan = new Plan(file, variables);
    const folders = await this.folders.read(plan.folders(), knowledge);
    try {
      return await this.articles.edit(caller.project.id, caller.keyId, async (editing) => {
        const before = editing.config;
        const unlisted = plan.unlisted(before);
        const [stated, pruned] = [plan.stated(before, prune), prune ? unlisted : []];
        const entries = [...stated, ...pruned].filter(
          ({ kind, slug, value }) => !isDeepStrictEqual(value, before.get(kind, slug)),
        );
        const refused = await this.save(editing, plan, entries, force);
        const broken = brokenLinks(before, stated, pruned).filter(
          ({ field }) => !refused.some((error) => error.field === field),
        );
        const errors = [...plan.errors, ...folders.errors, ...refused, ...broken];
        if (errors.length > 0) throw file.refuse(errors);

        const articles = await this.folders.save(editing, folders, prune);
        const report = {
          applied: !dry_run,
          changes: [...entries.map((entry) => differenceOf(before, entry)), ...articles.changes],
          unlisted: [...(prune ? [] : unlisted.map(({ field }) => field)), ...articles.unlisted],
          generated_secrets: dry_run ? [] : entries.flatMap(generatedSecretsOf),
        };
        if (dry_run) throw new Rehearsed(report);
        return report;
      });
    } catch (error) {
      if (error instanceof Rehearsed) return error.report;
      throw error;
    }
  }

  /** Returns what the checks refused. */
  private async save(editing: Editing, plan: Plan, entries: Entry[], force: boolean): Promise<FieldError[]> {
    const { tx, config, actor } = editing;
    const revisions = entries.map((entry) => ({ ...entry, projectId: config.id, actor, force }));
    const errors: FieldError[] = [];
    const faults: unknown[] = [];
    editing.config = await this.configuration.applyTogether(tx, config, revisions, (error, entry) => {
      if (error instanceof Problem) errors.push(...errorsOf(error, entry, plan.unreadable));
      else faults.push(error);
    });
    // A check can trip over a resource that has itself been refused, and then that refusal is the news.
    if (faults.length > 0 && errors.length + plan.errors.length === 0) throw faults[0];
    return errors;
  }
}

/** Leaves out complaints about a field that names something whose own mistake is reported already. */
function errorsOf(problem: Problem, { field, value }: Entry, unreadable: string[]): FieldError[] {
  const errors = (problem.extensions.errors as FieldError[] | undefined) ?? [
    { field: 'body', message: problem.message },
  ];
  return errors
    .filter((error) => {
      const written = valueAt(value, error.field.split('.'));
      const text = typeof written === 'string' ? written.toLowerCase() : '';
      return !unreadable.some((name) => text === name || text.includes(`@${name}`));
    })
    .map((error) => within(field, error));
}

function generatedSecretsOf({ field, generated = {} }: Entry): ApplyReport['generated_secrets'] {
  const found: ApplyReport['generated_secrets'] = [];
  mapLeaves(generated, (secret, path) =>
    found.push({ field: [field, ...path].join('.'), secret: String(secret) }),
  );
  return found;
}

function differenceOf(before: ProjectConfig, { kind, slug, value, filled }: Entry): Difference {
  const previous = before.get(kind, slug);
  return {
    action: !value ? 'delete' : previous ? 'update' : 'create',
    section: sectionOf(kind),
    name: slug,
    fields: value ? fieldChanges(kind, previous, value, filled) : [],
  };
}
