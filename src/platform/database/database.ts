import type { OnApplicationShutdown } from '@nestjs/common';
import type { Pool, PoolClient } from 'pg';
import { DataSource, MigrationExecutor } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { log } from '../log.js';
import { unreachable } from '../settings.js';
import { migrations } from './migrations/index.js';
import { Sql, Transaction } from './sql.js';
import { tables } from './table.js';

export class Database extends Sql implements OnApplicationShutdown {
  private constructor(private readonly source: DataSource) {
    super((source.driver as PostgresDriver).master as Pool, source.manager);
  }

  static async open(url: string, applicationName: string): Promise<Database> {
    const source = new DataSource({
      type: 'postgres',
      url,
      entities: tables,
      migrations,
      installExtensions: false,
      poolSize: 20,
      connectTimeoutMS: 10_000,
      applicationName,
      poolErrorHandler: (error: unknown) => log.warn({ error }, 'lost a database connection'),
      extra: {
        pipeline: true,
        // A frozen process must not hold a conversation or the audit head for long.
        idle_in_transaction_session_timeout: 8000,
        // Shorter, so that its transactions in the queue for that lock give up rather than hold it in turn.
        lock_timeout: 7000,
        // Renews prepared statements, whose columns a newer release's migration may have changed.
        maxLifetimeSeconds: 120,
        idleTimeoutMillis: 60_000,
      },
    });
    const database = new Database(await source.initialize().catch(unreachable('DATABASE_URL', 'PostgreSQL')));
    await database.migrate();
    return database;
  }

  async transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    // Told that a transaction is open, TypeORM takes locks in it and starts none of its own.
    const runner = Object.assign(this.source.createQueryRunner(), { isTransactionActive: true });
    const tx = new Transaction((await runner.connect()) as PoolClient, runner.manager);
    const [result, followUps] = await tx.perform(work).finally(() => runner.release());
    await Promise.all(followUps.map(async (followUp) => followUp()));
    return result;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.source.destroy();
  }

  private async migrate(): Promise<void> {
    await this.transaction(async (tx) => {
      await tx.run`SET LOCAL lock_timeout = 0`;
      await tx.lock('migrations');
      await new MigrationExecutor(this.source, tx.manager.queryRunner).executePendingMigrations();
    });
  }
}
