import { ForwardMigration } from './forward-migration.js';

export class Meta1798900900000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE deliveries ADD news integer NOT NULL DEFAULT 0, ADD retried_at timestamptz;

    -- Once an update is handled only its keyed digest stays, to recognise a redelivery. The echoes of
    -- our own messages are entered as handled, so that a late one cannot bring an erased customer back.
    CREATE TABLE meta_updates (
      digest bytea PRIMARY KEY,
      place integer,
      project_id uuid NOT NULL,
      lane text,
      body sealed,
      happened_at timestamptz,
      wake_at timestamptz,
      received_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON meta_updates (lane, happened_at, received_at, place) WHERE lane IS NOT NULL;
    CREATE INDEX ON meta_updates (wake_at) WHERE wake_at IS NOT NULL;
    CREATE INDEX ON meta_updates (received_at);

    CREATE TABLE meta_threads (
      conversation_id uuid PRIMARY KEY REFERENCES conversations ON DELETE CASCADE,
      user_digest bytea,
      phone_digest bytea,
      address sealed NOT NULL,
      last_message_at timestamptz,
      heard_at timestamptz,
      window_closes_at timestamptz NOT NULL
    );
    CREATE INDEX ON meta_threads (user_digest);
    CREATE INDEX ON meta_threads (phone_digest);

    CREATE TABLE meta_sends (
      id uuid PRIMARY KEY,
      conversation_id uuid NOT NULL REFERENCES conversations ON DELETE CASCADE,
      delivery_id uuid NOT NULL,
      part integer NOT NULL,
      status text NOT NULL,
      text_digest bytea NOT NULL,
      message_digest bytea,
      error jsonb,
      begun_at timestamptz NOT NULL DEFAULT clock_timestamp()
    );
    CREATE UNIQUE INDEX one_live_send ON meta_sends (delivery_id, part) WHERE status <> 'failed' AND part >= 0;
    CREATE INDEX ON meta_sends (conversation_id, begun_at);
  `;
}
