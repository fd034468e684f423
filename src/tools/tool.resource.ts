import { z } from 'zod';
import { CHANNEL_TYPES } from '../channels/channel.resource.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { policySchema } from '../executions/policy.js';
import { integrationToolSchema } from '../integrations/connection.resource.js';
import { mcpToolSchema } from '../mcp/mcp-server.resource.js';
import { builtinToolSchema } from './builtin/builtin.schema.js';
import { hideSecrets, httpToolSchema, keepSecrets } from './http/http-tool.schema.js';

const governed = { policy: policySchema.prefault({}) };

const toolSchema = z.discriminatedUnion('type', [
  httpToolSchema.safeExtend(governed),
  builtinToolSchema.extend(governed),
  integrationToolSchema.extend(governed),
  mcpToolSchema.extend(governed),
]);

export type ToolDefinition = z.output<typeof toolSchema>;

export const TOOLS: ResourceKind<ToolDefinition> = {
  name: 'tools',
  noun: 'tool',
  schema: toolSchema,
  policyFields: ['policy'],
  links: (tool) => [
    {
      field: 'connection',
      kind: 'connections',
      slug: tool.type === 'integration' ? tool.connection : undefined,
    },
    { field: 'server', kind: 'mcp-servers', slug: tool.type === 'mcp' ? tool.server : undefined },
    ...(tool.policy.channels ?? [])
      .map((slug, index) => ({ field: `policy.channels.${index}`, kind: 'channels', slug }))
      .filter(({ slug }) => !CHANNEL_TYPES.includes(slug)),
  ],
  hideSecrets: (tool) => (tool.type === 'http' ? hideSecrets(tool) : tool),
  keepSecrets: (next, previous) =>
    next.type === 'http' && previous.type === 'http' ? keepSecrets(next, previous) : next,
};
