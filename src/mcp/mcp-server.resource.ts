import { z } from 'zod';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { slugSchema } from '../platform/http/validation.js';
import { HIDDEN } from '../platform/outbound/hide-secrets.js';

export const toolNameSchema = z.string().min(1).max(500);

const serverSchema = z.strictObject({
  url: z.string().max(2000).describe("The server's Streamable HTTP endpoint"),
  headers: z
    .record(z.string().max(200), z.string().max(8000))
    .refine((headers) => Object.keys(headers).length <= 50, 'must have at most 50 entries')
    .default({})
    .describe('Values are read back as [hidden]'),
  oauth: z
    .strictObject({
      client_id: z.string().min(1).max(2000).optional().describe('Without one, a client is registered'),
      client_secret: z.string().min(1).max(2000).optional(),
      scope: z.string().min(1).max(2000).optional().describe('Without one, what the server asks for'),
    })
    .optional(),
  timeout_seconds: z.number().positive().max(60).default(30),
});
export type McpServer = z.output<typeof serverSchema>;

export const mcpToolSchema = z.strictObject({
  type: z.literal('mcp'),
  server: slugSchema,
  tool: toolNameSchema.describe("The server's own name for it"),
  effect: z.enum(['read', 'write']).default('write').describe("The server's own hints are not trusted"),
  title: z.string().min(1).max(200).optional(),
  description: z.string().min(1).max(8000).optional(),
});
export type McpToolDefinition = z.output<typeof mcpToolSchema>;

function mapSecrets(server: McpServer, map: (value: string, field: string) => string): McpServer {
  const { oauth } = server;
  const headers = Object.entries(server.headers).map(
    ([name, value]) => [name, map(value, `headers.${name}`)] as const,
  );
  return {
    ...server,
    headers: Object.fromEntries(headers),
    ...(oauth?.client_secret && {
      oauth: { ...oauth, client_secret: map(oauth.client_secret, 'oauth.client_secret') },
    }),
  };
}

export function secretsByField(server: McpServer): Map<string, string> {
  const secrets = new Map<string, string>();
  mapSecrets(server, (value, field) => {
    secrets.set(field, value);
    return value;
  });
  return secrets;
}

export const MCP_SERVERS: ResourceKind<McpServer> = {
  name: 'mcp-servers',
  noun: 'mcp_server',
  schema: serverSchema,
  hideSecrets: (server) => mapSecrets(server, () => HIDDEN),
  keepSecrets(next, previous) {
    // A secret that cannot be read must not be sent to another address either.
    if (next.url !== previous.url) return next;
    const known = secretsByField(previous);
    return mapSecrets(next, (value, field) => (value === HIDDEN ? (known.get(field) ?? value) : value));
  },
};
