/** What a server was last seen to offer, and what of it has been accepted. */
import { hash } from 'node:crypto';
import { z } from 'zod';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { canonicalJson } from '../platform/canonical-json.js';
import { MCP_SERVERS } from './mcp-server.resource.js';
import { repairSchema, type Repaired } from './repair-schema.js';

export const specSchema = z.object({
  description: z.string(),
  input_schema: z.unknown(),
  fault: z.string().optional(),
});
export type Spec = z.output<typeof specSchema>;

export interface ListedTool {
  name: string;
  spec: Spec;
}

const entrySchema = z.object({
  name: z.string(),
  accepted: specSchema,
  /** What the server lists in place of `accepted`. */
  changed: specSchema.optional(),
  missing: z.literal(true).optional(),
});
export type Entry = z.output<typeof entrySchema>;

const catalogSchema = z.object({ url: z.string(), tools: z.array(entrySchema) });
export type Catalog = z.output<typeof catalogSchema>;

/** It has no routes. As configuration it is cached, versioned and audited, so a turn needs no query for it. */
export const CATALOGS: ResourceKind<Catalog> = {
  name: 'mcp-catalogs',
  noun: 'mcp_catalog',
  schema: catalogSchema,
};

export type Standing =
  | ({ state: 'ready' } & Repaired)
  | { state: 'undiscovered' | 'missing' | 'held' | 'unusable'; reason: string };

export function fingerprintOf(value: unknown): string {
  return hash('sha256', canonicalJson(value));
}

/** Undefined until the server has answered at its present address. */
export function entriesOf(project: ProjectConfig, server: string): ReadonlyMap<string, Entry> | undefined {
  const catalog = project.get(CATALOGS, server);
  if (!catalog || catalog.url !== project.get(MCP_SERVERS, server)?.url) return undefined;
  return project.derive(catalog, () => new Map(catalog.tools.map((entry) => [entry.name, entry])));
}

export function standingOf(project: ProjectConfig, server: string, tool: string): Standing {
  const entries = entriesOf(project, server);
  if (!entries) return { state: 'undiscovered', reason: 'The server has not listed its tools yet.' };
  const entry = entries.get(tool);
  if (!entry || entry.missing)
    return { state: 'missing', reason: 'The server did not list it at the last refresh.' };
  if (entry.changed) return { state: 'held', reason: 'Its description or schema has changed.' };
  return project.derive(entry, (): Standing => {
    const { fault, input_schema } = entry.accepted;
    const repaired = fault ? { fault } : repairSchema(input_schema);
    return 'fault' in repaired
      ? { state: 'unusable', reason: repaired.fault }
      : { state: 'ready', ...repaired };
  });
}

/** A tool in use keeps what was accepted, even while it is missing. Any other is taken as it is listed. */
export function mergeListing(known: Entry[], listing: ListedTool[], inUse: ReadonlySet<string>): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { name, accepted } of known)
    if (inUse.has(name)) entries.set(name, { name, accepted, missing: true });
  for (const { name, spec } of listing) {
    const accepted = entries.get(name)?.accepted ?? spec;
    const isChanged = accepted !== spec && fingerprintOf(accepted) !== fingerprintOf(spec);
    entries.set(name, { name, accepted, ...(isChanged && { changed: spec }) });
  }
  return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** It depends on nothing but the two names, so no other tool's coming or going changes it. */
export function suggestedSlug(server: string, tool: string): string {
  const plain = `${server}_${tool}`;
  if (/^[a-z0-9_-]{1,64}$/.test(plain) && !/_[0-9a-f]{10}$/.test(plain)) return plain;
  const readable = plain
    .toLowerCase()
    .replace(/[^a-z0-9-]+/g, '_')
    .slice(0, 53)
    .replace(/_$/, '');
  return `${readable}_${fingerprintOf([server, tool]).slice(0, 10)}`;
}
