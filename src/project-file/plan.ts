import mergePatch from 'json-merge-patch';
import { z } from 'zod';
import type { ProjectConfig } from '../configuration/project-config.js';
import { PROJECT_SETTINGS, SETTINGS_SLUG } from '../configuration/project-settings.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import type { FieldError } from '../platform/http/problem.js';
import { fieldErrors, slugSchema } from '../platform/http/validation.js';
import { isRecord, mapLeaves, valueAt, withField, type Path } from '../platform/json.js';
import { HIDDEN } from '../platform/outbound/hide-secrets.js';
import { shownOf } from './diff.js';
import { knowledgeSchema, type KnowledgeFolder } from './file.schema.js';
import { FILE_KINDS, sectionOf } from './kinds.js';
import { resolveReferences, type Reference, type Variables } from './references.js';
import type { YamlFile } from './yaml-file.js';

export interface Entry {
  kind: ResourceKind;
  slug: string;
  /** Where it stands in the file, such as `tools.refund`. */
  field: string;
  value: object | undefined;
  /** The fields that variables fill. */
  filled: Path[];
  /** The secrets that were made for it, as a merge patch. */
  generated?: object;
}

const SECTIONS = ['project', ...FILE_KINDS.map(sectionOf), 'knowledge'];
const mapSchema = z.record(z.string(), z.unknown(), 'must be a map of names to values');

export const within = (parent: string, { field, message }: FieldError): FieldError => ({
  field: field === 'body' ? parent : `${parent}.${field}`,
  message,
});

/** The fields that name what is about to be pruned. No check on save sees them, as they have not changed. */
export function brokenLinks(config: ProjectConfig, stated: Entry[], pruned: Entry[]): FieldError[] {
  // Pruning a built-in resource only resets it.
  const after = pruned.reduce((next, { kind, slug }) => next.with(kind, slug, undefined), config);
  const gone = new Map(
    pruned
      .filter(({ kind, slug }) => !after.get(kind, slug))
      .map(({ kind, slug, field }) => [`${kind.name}/${slug}`, field]),
  );
  return stated.flatMap(({ kind, field, value }) =>
    ((value && kind.links?.(value)) ?? []).flatMap((link) => {
      const name = link.slug && gone.get(`${link.kind}/${link.slug}`);
      return name
        ? within(field, {
            field: link.field,
            message: `names ${name}, which is not in the file and would be pruned`,
          })
        : [];
    }),
  );
}

/** Reads a file against a project, and collects every mistake that shows without saving anything. */
export class Plan {
  readonly errors: FieldError[] = [];
  /** The slugs and titles of what could not be read, in lower case. */
  readonly unreadable: string[] = [];

  constructor(
    private readonly file: YamlFile,
    private readonly variables: Variables,
  ) {
    if (!isRecord(file.value))
      throw file.refuse([{ field: '', message: `must have at least one of: ${SECTIONS.join(', ')}` }]);
    for (const field of Object.keys(file.value).filter(
      (key) => !SECTIONS.includes(key) && !key.startsWith('x-'),
    ))
      this.errors.push({ field, message: `is not one of: ${SECTIONS.join(', ')}` });
  }

  folders(): KnowledgeFolder[] {
    return this.parse(knowledgeSchema, 'knowledge', valueAt(this.file.value, ['knowledge']) ?? []) ?? [];
  }

  /** The resources that the file states, as they would be stored. */
  stated(config: ProjectConfig, prune: boolean): Entry[] {
    // A file that is silent about the emergency stop must not lift it.
    const { name, writes_paused } = config.settings;
    const settings = { ...(prune ? { name, writes_paused } : config.settings), ...this.section('project') };
    return [
      this.entry(config, { kind: PROJECT_SETTINGS, slug: SETTINGS_SLUG, field: 'project' }, settings),
      ...FILE_KINDS.flatMap((kind) =>
        Object.entries(this.section(sectionOf(kind))).map(([slug, written]) =>
          this.entry(config, { kind, slug, field: `${sectionOf(kind)}.${slug}` }, written),
        ),
      ),
    ].filter(({ value }) => value);
  }

  /** What the project has and the file lacks. */
  unlisted(config: ProjectConfig): Entry[] {
    return FILE_KINDS.flatMap((kind) =>
      [...config.own(kind).keys()]
        .filter((slug) => valueAt(this.file.value, [sectionOf(kind), slug]) === undefined)
        .map((slug) => ({ kind, slug, field: `${sectionOf(kind)}.${slug}`, value: undefined, filled: [] })),
    );
  }

  private section(name: string): Record<string, unknown> {
    return this.parse(mapSchema, name, valueAt(this.file.value, [name]) ?? {}) ?? {};
  }

  private entry(
    config: ProjectConfig,
    address: Pick<Entry, 'kind' | 'slug' | 'field'>,
    written: unknown,
  ): Entry {
    const { kind, slug, field } = address;
    const errorsBefore = this.errors.length;
    this.parse(slugSchema, field, slug);
    const previous = config.get(kind, slug);
    const { value: resolved, references } = resolveReferences(
      this.withQueriesAsWritten(field, written),
      this.variables,
    );
    const unset = references.filter(({ isSet }) => !isSet);

    // A secret is kept by sending what the API shows in its place: `[hidden]`, or nothing.
    const shown = shownOf(kind, previous);
    const body = unset
      .filter(({ path }) => valueAt(previous, path) !== undefined && valueAt(shown, path) === undefined)
      .reduce((rest, { path }) => withField(rest, path), resolved);
    const parsed = this.parse(kind.schema, field, body, unset);
    const kept = (parsed && previous && kind.keepSecrets?.(parsed, previous)) ?? parsed;

    for (const { name, path, keeps } of unset) {
      const secret = valueAt(kept, path);
      if (keeps && previous && (!kept || (typeof secret === 'string' && !secret.includes(HIDDEN)))) continue;
      const message = `the variable ${name} is not set${keeps ? ', and no secret is stored for this address' : ''}`;
      this.errors.push(within(field, { field: path.join('.'), message }));
    }
    const isSound = kept && this.errors.length === errorsBefore;
    if (!isSound)
      this.unreadable.push(
        ...[slug, valueAt(written, ['title'])]
          .filter((name) => typeof name === 'string')
          .map((name) => name.toLowerCase()),
      );
    const generated = kept && kind.generateSecrets?.(kept);
    const value = isSound ? mergePatch.apply(kept, generated ?? {}) : undefined;
    return { ...address, value, generated, filled: references.map(({ path }) => path) };
  }

  /** A query takes numbers but is sent as text, where `1.10` is not `1.1`. */
  private withQueriesAsWritten(field: string, written: unknown): unknown {
    return mapLeaves(written, (leaf, path) => {
      if (typeof leaf !== 'number' || path.at(-2) !== 'query') return leaf;
      const spelling = this.file.spellingOf([field, ...path].join('.'));
      return spelling === String(leaf) ? leaf : spelling;
    });
  }

  /** Where text is wanted, what YAML took for a number or a boolean counts as it was spelled. */
  private parse<Value>(
    schema: z.ZodType<Value>,
    field: string,
    value: unknown,
    unset: Reference[] = [],
  ): Value | undefined {
    const first = schema.safeParse(value);
    if (first.success) return first.data;
    const respelled = first.error.issues.reduce((whole, issue) => {
      const wantsText = issue.code === 'invalid_type' && issue.expected === 'string';
      const spelling = wantsText ? this.file.spellingOf([field, ...issue.path].join('.')) : undefined;
      return spelling === undefined ? whole : withField(whole, issue.path, spelling);
    }, value);
    const { data, error } = schema.safeParse(respelled);
    const errors = (error?.issues ?? [])
      .flatMap(fieldErrors)
      .filter((one) => !unset.some(({ path, keeps }) => !keeps && path.join('.') === one.field));
    this.errors.push(...errors.map((one) => within(field, one)));
    return data;
  }
}
