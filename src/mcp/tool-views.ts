import { z } from 'zod';
import type { ProjectConfig } from '../configuration/project-config.js';
import { toPage, type Page } from '../platform/http/paging.js';
import { entriesOf, fingerprintOf, specSchema, standingOf, suggestedSlug, type Entry } from './catalog.js';
import { toolsOn } from './held-tools.js';

export const toolViewSchema = z.object({
  name: z.string(),
  description: z.string(),
  input_schema: z.unknown(),
  fingerprint: z.string().describe('Names this description and schema, for accepting them'),
  state: z.enum(['off', 'on', 'held', 'missing', 'unusable', 'undiscovered']),
  reason: z.string().optional(),
  accepted: specSchema.optional().describe('What a held tool was before'),
  suggested_slug: z.string(),
  tools: z.array(z.object({ slug: z.string(), effect: z.enum(['read', 'write']), enabled: z.boolean() })),
});
export type ToolView = z.output<typeof toolViewSchema>;

export function toolView(
  project: ProjectConfig,
  server: string,
  { name, accepted, changed }: Entry,
): ToolView {
  const listed = changed ?? accepted;
  const standing = standingOf(project, server, name);
  const tools = toolsOn(project, server).flatMap(({ slug, tool, effect, enabled }) =>
    tool === name ? { slug, effect, enabled } : [],
  );
  return {
    name,
    description: listed.description,
    input_schema: listed.input_schema,
    fingerprint: fingerprintOf(listed),
    ...(standing.state === 'ready'
      ? { state: tools.some(({ enabled }) => enabled) ? 'on' : 'off' }
      : standing),
    accepted: changed && accepted,
    suggested_slug: suggestedSlug(server, name),
    tools,
  };
}

/** In the order of their names. The cursor is the last name, encoded so that it can stand in a URL. */
export function toolPage(
  project: ProjectConfig,
  server: string,
  { limit, cursor = '' }: { limit: number; cursor?: string },
): Page<ToolView> {
  const after = Buffer.from(cursor, 'base64url').toString('utf16le');
  const entries = [...(entriesOf(project, server)?.values() ?? [])].filter(({ name }) => name > after);
  const page = toPage(entries, limit, ({ name }) => Buffer.from(name, 'utf16le').toString('base64url'));
  return { ...page, data: page.data.map((entry) => toolView(project, server, entry)) };
}
