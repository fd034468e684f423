import { ForwardMigration } from './forward-migration.js';

export class Oauth1798900600000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE oauth_grants (
      project_id uuid NOT NULL REFERENCES projects,
      holder text NOT NULL,
      tokens sealed,
      lease uuid,
      lease_until timestamptz,
      PRIMARY KEY (project_id, holder)
    );

    CREATE TABLE oauth_sign_ins (
      state_hash bytea PRIMARY KEY,
      project_id uuid NOT NULL REFERENCES projects,
      details sealed NOT NULL,
      expires_at timestamptz NOT NULL
    );
  `;
}
