import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Migrations only go forward: the way back is a restored backup, which loses nothing silently. */
export abstract class ForwardMigration implements MigrationInterface {
  protected abstract readonly sql: string;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(this.sql);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations cannot be undone. Restore a backup instead.'));
  }
}
