import { z } from 'zod';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { slugSchema } from '../platform/http/validation.js';
import { HIDDEN } from '../platform/outbound/hide-secrets.js';
import { accountOf } from './integration-tool.js';
import { isSecret, type Connector } from './kit/connector.js';
import { CONNECTORS } from './vendors/index.js';

const connectionSchema = z.strictObject({
  integration: z.enum([...CONNECTORS.keys()]),
  credentials: z.record(z.string(), z.string()).describe('GET /v1/integrations lists the fields of each'),
  base_url: z.url().optional().describe("Replaces the vendor's own address, for a sandbox or a proxy"),
});

export type Connection = z.output<typeof connectionSchema>;

export const integrationToolSchema = z.strictObject({
  type: z.literal('integration'),
  connection: slugSchema,
  operation: slugSchema,
  title: z.string().min(1).max(200).optional(),
  description: z.string().min(1).max(8000).optional(),
});

export function connectorOf({ integration }: Connection): Connector {
  return CONNECTORS.get(integration) as Connector;
}

export function isSameAccount(a: Connection, b: Connection): boolean {
  const [first, second] = [a, b].map((each) =>
    accountOf({ connector: connectorOf(each), credentials: each.credentials, baseUrl: each.base_url }),
  );
  return first === second;
}

function mapCredentials(connection: Connection, map: (value: string, name: string) => string): Connection {
  const credentials = Object.entries(connection.credentials).map(
    ([name, value]) => [name, map(value, name)] as const,
  );
  return { ...connection, credentials: Object.fromEntries(credentials) };
}

export const CONNECTIONS: ResourceKind<Connection> = {
  name: 'connections',
  noun: 'connection',
  schema: connectionSchema,
  hideSecrets: (connection) =>
    mapCredentials(connection, (value, name) => (isSecret(connectorOf(connection), name) ? HIDDEN : value)),
  // A secret that cannot be read must not be sent to another address either.
  keepSecrets: (next, previous) =>
    isSameAccount(next, previous)
      ? mapCredentials(next, (value, name) =>
          value === HIDDEN ? (previous.credentials[name] ?? value) : value,
        )
      : next,
};
