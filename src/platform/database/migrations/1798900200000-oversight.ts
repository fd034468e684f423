import { ForwardMigration } from './forward-migration.js';

export class Oversight1798900200000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE approvals ADD claimed_by uuid;

    CREATE INDEX ON executions (customer_id, id);
    CREATE INDEX ON executions (project_id, created_at) INCLUDE (tool, status, duration_ms, conversation_id);

    CREATE INDEX ON audit_entries (project_id, actor, seq);
    CREATE INDEX ON audit_entries (project_id, at);

    ALTER TABLE customers
      ADD claims bytea[] NOT NULL DEFAULT '{}',
      ADD replaced_by uuid REFERENCES customers ON DELETE SET NULL;
    CREATE INDEX ON customers USING gin (claims);
    CREATE INDEX ON customers (replaced_by) WHERE replaced_by IS NOT NULL;

    ALTER TABLE conversations ADD FOREIGN KEY (successor_id) REFERENCES conversations ON DELETE SET NULL;
    CREATE INDEX ON conversations (successor_id) WHERE successor_id IS NOT NULL;

    ALTER TABLE idempotency_keys ADD mentions uuid[];

    -- A proof is not of the sealed domain: it must stay under the key that it proves.
    CREATE TABLE encryption_keys (id text PRIMARY KEY, proof bytea NOT NULL);
  `;
}
