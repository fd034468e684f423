import { ForwardMigration } from './forward-migration.js';

export class Console1798901500000 extends ForwardMigration {
  protected readonly sql = `
    CREATE INDEX ON conversations USING gin (labels) WITH (fastupdate = off);
  `;
}
