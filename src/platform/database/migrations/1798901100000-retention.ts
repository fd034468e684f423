import { ForwardMigration } from './forward-migration.js';

export class Retention1798901100000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE conversations ADD cleared_seq integer;
    CREATE INDEX ON conversations (project_id, updated_at) WHERE cleared_seq IS DISTINCT FROM last_seq;
  `;
}
