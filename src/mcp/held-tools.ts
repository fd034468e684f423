import type { Change } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { closeOperation, openOperation } from '../operations/operation-log.js';
import { MINUTE_MS } from '../platform/time.js';
import { TOOLS } from '../tools/tool.resource.js';
import { standingOf } from './catalog.js';

export interface ToolInUse {
  slug: string;
  server: string;
  tool: string;
  effect: 'read' | 'write';
  enabled: boolean;
}

function mcpTools(project: ProjectConfig): ToolInUse[] {
  return project.derive(mcpTools, () =>
    [...project.all(TOOLS)].flatMap(([slug, definition]) =>
      definition.type === 'mcp' ? { ...definition, slug, enabled: definition.policy.enabled } : [],
    ),
  );
}

/** The project's tools that stand for one of this server's. */
export function toolsOn(project: ProjectConfig, server: string): ToolInUse[] {
  return mcpTools(project).filter((tool) => tool.server === server);
}

/** The tools that are switched on but need a person before they can run, by slug. */
function heldTools(project: ProjectConfig): Map<string, { source: string; reason: string }> {
  return new Map(
    mcpTools(project).flatMap(({ slug, server, tool, enabled }) => {
      const { state } = standingOf(project, server, tool);
      if (!enabled || state === 'ready') return [];
      return [[slug, { source: server, reason: state === 'held' ? 'changed' : state }] as const];
    }),
  );
}

/** Keeps Operations in step with a change to a tool, a server or a catalog. */
export async function reportHeldTools<Value extends object>({
  tx,
  projectId,
  before,
  config,
}: Change<Value>): Promise<void> {
  const [earlier, now] = [heldTools(before), heldTools(config)];
  for (const subject of new Set([...earlier.keys(), ...now.keys()])) {
    const held = now.get(subject);
    if (held?.reason === earlier.get(subject)?.reason) continue;
    const item = { project_id: projectId, kind: 'held_tool', subject } as const;
    await closeOperation(tx, item);
    // Discovery usually follows a save within moments.
    const delayMs = held?.reason === 'undiscovered' ? MINUTE_MS : 0;
    if (held) await openOperation(tx, { ...item, ...held, conversation_id: null }, delayMs);
  }
}
