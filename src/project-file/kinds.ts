import { AGENTS } from '../agents/agent.resource.js';
import { CHANNELS } from '../channels/channel.resource.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { CONNECTIONS } from '../integrations/connection.resource.js';
import { MCP_SERVERS } from '../mcp/mcp-server.resource.js';
import { WEBHOOKS } from '../notifications/webhook.resource.js';
import { SCENARIOS } from '../scenarios/scenario.resource.js';
import { SIMULATIONS } from '../simulations/simulation.resource.js';
import { TOOLS } from '../tools/tool.resource.js';

/** What a project file can hold, in the order of an export. After a change, run `npm run schema`. */
export const FILE_KINDS: ResourceKind[] = [
  // One a line.
  AGENTS,
  SCENARIOS,
  TOOLS,
  CONNECTIONS,
  MCP_SERVERS,
  CHANNELS,
  WEBHOOKS,
  SIMULATIONS,
];

export const sectionOf = (kind: ResourceKind): string => kind.name.replaceAll('-', '_');
