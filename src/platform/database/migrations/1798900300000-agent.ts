import { ForwardMigration } from './forward-migration.js';

export class Agent1798900300000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE conversations
      ADD pending_approvals uuid[] NOT NULL DEFAULT '{}',
      ADD simulated boolean NOT NULL DEFAULT false;
    CREATE INDEX ON conversations (id) WHERE simulated;

    ALTER TABLE customers ADD simulated boolean NOT NULL DEFAULT false;
  `;
}
