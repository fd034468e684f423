import { z } from 'zod';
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
  hideSecrets: (tool) => (tool.type === 'http' ? hideSecrets(tool) : tool),
  keepSecrets: (next, previous) =>
    next.type === 'http' && previous.type === 'http' ? keepSecrets(next, previous) : next,
};
