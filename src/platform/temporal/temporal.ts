import type { OnApplicationShutdown } from '@nestjs/common';
import { Client, Connection, isGrpcServiceError } from '@temporalio/client';
import { loadClientConnectConfig } from '@temporalio/envconfig';
import { SEARCH_ATTRIBUTES } from '../../../workflows/contract.js';
import { unreachable } from '../settings.js';

const INDEXED_VALUE_TYPES = { KEYWORD: 2, BOOL: 5 } as const;
const ALREADY_EXISTS = 6;

/** The connection to Temporal, set up from its standard environment variables. */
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
    const { connectionOptions, namespace = 'default' } = loadClientConnectConfig();
    const connection = await Connection.connect({
      ...connectionOptions,
      // gRPC's default grows to two minutes, which a restarted server would have to wait out.
      channelArgs: { 'grpc.max_reconnect_backoff_ms': 2000 },
    }).catch(unreachable('TEMPORAL_ADDRESS', 'Temporal'));
    const temporal = new Temporal(connection, namespace);
    await temporal.registerSearchAttributes();
    return temporal;
  }

  async within<Result>(ms: number, call: (client: Client) => Promise<Result>): Promise<Result> {
    return this.connection.withDeadline(Date.now() + ms, () => call(this.client));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.connection.close();
  }

  private async registerSearchAttributes(): Promise<void> {
    const { operatorService } = this.connection;
    const { namespace } = this;
    const { customAttributes } = await operatorService.listSearchAttributes({ namespace });
    const missing = Object.values(SEARCH_ATTRIBUTES).filter(({ name }) => !(name in customAttributes));
    if (missing.length === 0) return;
    const searchAttributes = Object.fromEntries(
      missing.map(({ name, type }) => [name, INDEXED_VALUE_TYPES[type]]),
    );
    await operatorService.addSearchAttributes({ namespace, searchAttributes }).catch((error: unknown) => {
      // Another process that started at the same time may have been quicker.
      if (!isGrpcServiceError(error) || error.code.valueOf() !== ALREADY_EXISTS) throw error;
    });
  }
}
