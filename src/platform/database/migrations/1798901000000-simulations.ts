import { ForwardMigration } from './forward-migration.js';

export class Simulations1798901000000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE conversations ADD mocks sealed CHECK (mocks IS NULL OR simulated);

    CREATE TABLE simulation_runs (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL REFERENCES projects,
      simulations text[] NOT NULL,
      repeat integer NOT NULL,
      status text NOT NULL,
      alive_until timestamptz NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      finished_at timestamptz
    );
    CREATE INDEX ON simulation_runs (project_id, id);
    CREATE INDEX ON simulation_runs (project_id) WHERE status = 'running';

    CREATE TABLE simulation_results (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      run_id uuid NOT NULL REFERENCES simulation_runs ON DELETE CASCADE,
      simulation text NOT NULL,
      attempt integer NOT NULL,
      status text NOT NULL,
      conversation_id uuid REFERENCES conversations ON DELETE CASCADE,
      report sealed NOT NULL,
      duration_ms integer NOT NULL
    );
    CREATE INDEX ON simulation_results (run_id, id);
    CREATE INDEX ON simulation_results (conversation_id);
  `;
}
