import { createHmac } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { canonicalJson } from '../platform/canonical-json.js';
import { PROJECT_SETTINGS, SETTINGS_SLUG, type ProjectSettings } from './project-settings.js';
import type { ResourceKind } from './resource-kind.js';

export interface StoredResource {
  kind: string;
  slug: string;
  body: unknown;
}

export interface ProjectIdentity {
  id: string;
  slug: string;
  digestKey: string;
}

/** One version of all of a project's configuration. It never changes, so what is derived from it is cached. */
export class ProjectConfig {
  readonly id: string;
  readonly slug: string;
  private readonly derived = new Map<unknown, unknown>();

  constructor(
    private readonly project: ProjectIdentity,
    readonly version: number,
    private readonly resources: readonly StoredResource[],
    private readonly presets: readonly StoredResource[] = [],
  ) {
    this.id = project.id;
    this.slug = project.slug;
  }

  get settings(): ProjectSettings {
    return this.get(PROJECT_SETTINGS, SETTINGS_SLUG) as ProjectSettings;
  }

  get<Value extends object>(kind: ResourceKind<Value>, slug: string): Value | undefined {
    return this.all(kind).get(slug);
  }

  /** In the order of their slugs. */
  all<Value extends object>(kind: ResourceKind<Value>): ReadonlyMap<string, Value> {
    return this.derive(kind, () => {
      const bodies = new Map(Object.entries(kind.presets ?? {}));
      for (const { slug, body } of [...this.presets, ...this.resources].filter(
        (stored) => stored.kind === kind.name,
      ))
        bodies.set(slug, body);
      return new Map([...bodies.keys()].sort().map((slug) => [slug, kind.schema.parse(bodies.get(slug))]));
    });
  }

  /** Like `all`, without the presets that the project has left as they are. */
  own<Value extends object>(kind: ResourceKind<Value>): ReadonlyMap<string, Value> {
    const blank = new ProjectConfig(this.project, 0, [], this.presets);
    return new Map(
      [...this.all(kind)].filter(([slug, value]) => !isDeepStrictEqual(value, blank.get(kind, slug))),
    );
  }

  /** Computes a value once for this version. */
  derive<Value>(key: unknown, compute: () => Value): Value {
    return this.derived.getOrInsertComputed(key, compute) as Value;
  }

  /** The next version, with one resource replaced or, without `body`, removed. */
  with(kind: ResourceKind, slug: string, body: object | undefined): ProjectConfig {
    const others = this.resources.filter((stored) => stored.kind !== kind.name || stored.slug !== slug);
    return new ProjectConfig(
      this.project,
      this.version + 1,
      body ? [...others, { kind: kind.name, slug, body }] : others,
      this.presets,
    );
  }

  /** Lets equal values be found without storing them. The order of an object's keys does not matter. */
  digest(...parts: unknown[]): Buffer {
    return createHmac('sha256', this.project.digestKey).update(canonicalJson(parts)).digest();
  }
}
