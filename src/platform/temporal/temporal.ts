import type { OnApplicationShutdown } from '@nestjs/common';
import { Client, Connection } from '@temporalio/client';
import { loadClientConnectConfig, type ClientConnectConfig } from '@temporalio/envconfig';
import { SettingsError, unreachable, withoutBlanks } from '../settings.js';
import { GRPC, hasCode } from './grpc-errors.js';
import { ensureSearchAttributes } from './search-attributes.js';

/** Temporal's standard environment variables, which the client and the worker both connect with. */
export function temporalConfig(): Required<ClientConnectConfig> {
  const { connectionOptions, namespace = 'default' } = loadClientConnectConfig({
    overrideEnvVars: withoutBlanks(process.env),
  });
  return { connectionOptions, namespace };
}

export class Temporal implements OnApplicationShutdown {
  readonly client: Client;

  private constructor(
    private readonly connection: Connection,
    readonly namespace: string,
  ) {
    // A closed run would answer queries from its last state, which may be out of date.
    this.client = new Client({ connection, namespace, workflow: { queryRejectCondition: 'NOT_OPEN' } });
  }

  static async connect(): Promise<Temporal> {
    const { connectionOptions, namespace } = temporalConfig();
    try {
      const connection = await Connection.connect({
        ...connectionOptions,
        // gRPC's default grows to two minutes, which a restarted server would have to wait out.
        channelArgs: { 'grpc.max_reconnect_backoff_ms': 2000 },
      });
      await ensureSearchAttributes(connection, namespace);
      return new Temporal(connection, namespace);
    } catch (error) {
      return nameTheSetting(error, namespace);
    }
  }

  async within<Result>(ms: number, call: (client: Client) => Promise<Result>): Promise<Result> {
    return this.connection.withDeadline(Date.now() + ms, () => call(this.client));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.connection.close();
  }
}

function nameTheSetting(error: unknown, namespace: string): never {
  if (error instanceof SettingsError) throw error;
  if (hasCode(error, GRPC.notFound))
    throw new SettingsError(`TEMPORAL_NAMESPACE: Temporal has no namespace "${namespace}"`);
  if (hasCode(error, GRPC.unauthenticated, GRPC.permissionDenied))
    throw new SettingsError(`TEMPORAL_API_KEY: Temporal refused access to the namespace "${namespace}"`);
  return unreachable('TEMPORAL_ADDRESS', 'Temporal')(error);
}
