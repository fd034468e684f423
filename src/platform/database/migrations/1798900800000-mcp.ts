import { ForwardMigration } from './forward-migration.js';

export class Mcp1798900800000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE mcp_checks (
      project_id uuid NOT NULL REFERENCES projects,
      server text NOT NULL,
      due_at timestamptz NOT NULL,
      PRIMARY KEY (project_id, server)
    );
    CREATE INDEX ON mcp_checks (due_at);
  `;
}
