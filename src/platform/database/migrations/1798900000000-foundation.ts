import { ForwardMigration } from './forward-migration.js';

export class Foundation1798900000000 extends ForwardMigration {
  protected readonly sql = `
    CREATE DOMAIN sealed AS bytea;

    CREATE TABLE projects (
      id uuid PRIMARY KEY,
      slug text NOT NULL UNIQUE,
      digest_key sealed NOT NULL,
      config_version integer NOT NULL DEFAULT 0,
      created_at timestamptz NOT NULL DEFAULT now()
    );

    CREATE TABLE resources (
      project_id uuid NOT NULL REFERENCES projects,
      kind text NOT NULL,
      slug text NOT NULL,
      body sealed NOT NULL,
      PRIMARY KEY (project_id, kind, slug)
    );

    CREATE TABLE api_keys (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL REFERENCES projects,
      name text NOT NULL,
      role text NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      revoked_at timestamptz
    );
    CREATE INDEX ON api_keys (project_id, id);

    CREATE TABLE api_key_secrets (
      hash bytea PRIMARY KEY,
      key_id uuid NOT NULL REFERENCES api_keys,
      expires_at timestamptz
    );
    CREATE INDEX ON api_key_secrets (key_id);

    CREATE TABLE idempotency_keys (
      digest bytea PRIMARY KEY,
      request_digest bytea NOT NULL,
      result sealed,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX ON idempotency_keys (expires_at);

    CREATE TABLE audit_heads (
      project_id uuid PRIMARY KEY REFERENCES projects,
      seq integer NOT NULL,
      hash text NOT NULL
    );

    CREATE TABLE audit_entries (
      project_id uuid NOT NULL,
      seq integer NOT NULL,
      at timestamptz NOT NULL,
      actor text NOT NULL,
      action text NOT NULL,
      subject text NOT NULL,
      details json NOT NULL,
      hash text NOT NULL,
      PRIMARY KEY (project_id, seq)
    );
    CREATE INDEX ON audit_entries (project_id, subject, seq);
    CREATE INDEX ON audit_entries (project_id, action, seq);

    CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN RAISE EXCEPTION 'the audit trail is append-only'; END $$;
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entries
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();

    CREATE TABLE customers (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      profile sealed NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON customers (project_id, id);

    CREATE TABLE customer_identifiers (
      digest bytea PRIMARY KEY,
      customer_id uuid NOT NULL REFERENCES customers ON DELETE CASCADE
    );
    CREATE INDEX ON customer_identifiers (customer_id);

    CREATE TABLE conversations (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      customer_id uuid NOT NULL REFERENCES customers,
      agent text NOT NULL,
      channel text NOT NULL,
      metadata sealed NOT NULL,
      status text NOT NULL DEFAULT 'active',
      labels text[] NOT NULL DEFAULT '{}',
      priority text NOT NULL DEFAULT 'normal',
      scenario text,
      successor_id uuid,
      tool_runs jsonb NOT NULL DEFAULT '{}',
      last_seq integer NOT NULL DEFAULT 0,
      customer_seq integer NOT NULL DEFAULT 0,
      answered_seq integer NOT NULL DEFAULT 0,
      untold sealed,
      turn_steps integer NOT NULL DEFAULT 0,
      turn_failures integer NOT NULL DEFAULT 0,
      turn_parked_at timestamptz,
      turn_due_at timestamptz,
      owed_since timestamptz,
      spent jsonb NOT NULL DEFAULT '{}',
      input_tokens float8 NOT NULL DEFAULT 0,
      output_tokens float8 NOT NULL DEFAULT 0,
      had_person boolean NOT NULL DEFAULT false,
      trace_parent text,
      wake_at timestamptz,
      created_at timestamptz NOT NULL DEFAULT now(),
      updated_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON conversations (project_id, id);
    CREATE INDEX ON conversations (project_id, status, id);
    CREATE INDEX ON conversations (project_id, channel, id);
    CREATE INDEX ON conversations (customer_id, id);
    CREATE INDEX ON conversations (wake_at) WHERE wake_at IS NOT NULL;

    CREATE TABLE entries (
      conversation_id uuid NOT NULL REFERENCES conversations ON DELETE CASCADE,
      seq integer NOT NULL,
      id uuid NOT NULL,
      kind text NOT NULL,
      content sealed NOT NULL,
      created_at timestamptz NOT NULL,
      PRIMARY KEY (conversation_id, seq)
    );

    CREATE TABLE model_calls (
      conversation_id uuid NOT NULL REFERENCES conversations ON DELETE CASCADE,
      id uuid NOT NULL,
      after_seq integer NOT NULL,
      model text NOT NULL,
      outcome text NOT NULL,
      input_tokens integer,
      cached_tokens integer,
      output_tokens integer,
      latency_ms integer NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (conversation_id, id)
    );

    CREATE TABLE executions (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      conversation_id uuid NOT NULL REFERENCES conversations ON DELETE CASCADE,
      customer_id uuid NOT NULL,
      step_seq integer NOT NULL,
      position integer NOT NULL,
      scenario text,
      tool text NOT NULL,
      effect text NOT NULL,
      status text NOT NULL,
      decision text NOT NULL,
      error text,
      request sealed NOT NULL,
      result sealed,
      response sealed,
      pin bytea,
      duplicate_digest bytea,
      lookalike_digest bytea,
      attempts integer NOT NULL,
      attempt_token uuid,
      in_doubt boolean NOT NULL,
      contested boolean NOT NULL,
      settled_by uuid,
      duration_ms integer,
      deadline timestamptz,
      due_at timestamptz,
      wake_at timestamptz,
      started_at timestamptz,
      finished_at timestamptz,
      created_at timestamptz NOT NULL,
      UNIQUE (conversation_id, step_seq, position)
    );
    CREATE INDEX ON executions (project_id, id);
    CREATE INDEX ON executions (project_id, tool, id);
    CREATE INDEX ON executions (project_id, status, id);
    CREATE INDEX ON executions (wake_at) WHERE wake_at IS NOT NULL;
    CREATE INDEX ON executions (lookalike_digest) WHERE lookalike_digest IS NOT NULL;
    CREATE UNIQUE INDEX one_open_write ON executions (duplicate_digest)
      WHERE duplicate_digest IS NOT NULL AND status IN ('pending_approval', 'queued', 'running', 'unknown');

    CREATE TABLE approvals (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      conversation_id uuid NOT NULL,
      execution_id uuid NOT NULL UNIQUE REFERENCES executions ON DELETE CASCADE,
      tool text NOT NULL,
      status text NOT NULL,
      required_approvers integer NOT NULL,
      approved_by uuid[] NOT NULL,
      decided_by uuid,
      remarks sealed,
      remind_at timestamptz,
      expires_at timestamptz NOT NULL,
      decided_at timestamptz,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX ON approvals (project_id, id);
    CREATE INDEX ON approvals (project_id, status, id);
    CREATE INDEX ON approvals (conversation_id, id);

    CREATE TABLE meter_readings (
      meter text COLLATE "C" NOT NULL,
      at timestamptz NOT NULL,
      total numeric NOT NULL,
      PRIMARY KEY (meter, total)
    );

    CREATE TABLE deliveries (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      conversation_id uuid NOT NULL REFERENCES conversations ON DELETE CASCADE,
      seq integer NOT NULL,
      status text NOT NULL,
      attempts integer NOT NULL,
      error text,
      due_at timestamptz,
      wake_at timestamptz,
      UNIQUE (conversation_id, seq)
    );
    CREATE INDEX ON deliveries (wake_at) WHERE wake_at IS NOT NULL;

    CREATE TABLE operations (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      kind text NOT NULL,
      subject text NOT NULL,
      conversation_id uuid REFERENCES conversations ON DELETE CASCADE,
      source text NOT NULL,
      reason text NOT NULL,
      opened_at timestamptz NOT NULL,
      closed_at timestamptz
    );
    CREATE UNIQUE INDEX ON operations (project_id, kind, subject) WHERE closed_at IS NULL;
    CREATE INDEX ON operations (project_id, id) WHERE closed_at IS NULL;
    CREATE INDEX ON operations (project_id, kind, source, reason, opened_at);
    CREATE INDEX ON operations (conversation_id);
  `;
}
