import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, Connection } from '@temporalio/client';
import pg from 'pg';
import { startPostgres, type EmbeddedPostgres } from '../../cli/embedded/postgres.js';
import { startServerProcess } from '../../cli/embedded/server-process.js';
import { startTemporal, type EmbeddedTemporal } from '../../cli/embedded/temporal.js';

/** The PostgreSQL and Temporal servers that all contenders share, set up as `npm start` sets them up. */
export class Servers {
  private constructor(
    private readonly cleanup: AsyncDisposableStack,
    readonly folder: string,
    readonly postgres: EmbeddedPostgres,
    readonly temporal: EmbeddedTemporal,
    readonly sql: pg.Client,
    readonly client: Client,
  ) {}

  static async start(cleanup: AsyncDisposableStack, countStatements: boolean): Promise<Servers> {
    const folder = await mkdtemp(join(tmpdir(), 'countersign-bench-'));
    cleanup.defer(() => rm(folder, { recursive: true, force: true }));
    const settings = countStatements ? { shared_preload_libraries: 'pg_stat_statements' } : undefined;
    const postgres = await startPostgres({ folder, settings });
    cleanup.defer(postgres.stop);
    const temporal = await startTemporal({ folder });
    cleanup.defer(temporal.stop);

    const sql = await connect(cleanup, postgres.url);
    if (countStatements) await sql.query('CREATE EXTENSION pg_stat_statements');
    const connection = await Connection.connect({ address: temporal.address });
    cleanup.defer(() => connection.close());
    return new Servers(cleanup, folder, postgres, temporal, sql, new Client({ connection }));
  }

  async createDatabase(name: string): Promise<string> {
    await this.sql.query(`CREATE DATABASE ${pg.escapeIdentifier(name)}`);
    return new URL(name, this.postgres.url).href;
  }

  /** It inherits no variables, so it cannot pick up a real model's key or a tracing service. Returns its pid. */
  async startNode(name: string, args: string[], env: Record<string, string>): Promise<number> {
    const { pid, stop } = await startServerProcess(
      { name, folder: this.folder },
      { program: process.execPath, args, options: { env }, readyText: '"msg":"ready"' },
    );
    this.cleanup.defer(stop);
    return pid;
  }
}

export async function connect(cleanup: AsyncDisposableStack, url: string): Promise<pg.Client> {
  const sql = new pg.Client(url);
  await sql.connect();
  cleanup.defer(() => sql.end());
  return sql;
}
