import { ForwardMigration } from './forward-migration.js';

export class Notifications1798900100000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE notifications (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      conversation_id uuid NOT NULL REFERENCES conversations ON DELETE CASCADE,
      destination text NOT NULL,
      payload sealed NOT NULL,
      attempts integer NOT NULL DEFAULT 0,
      due_at timestamptz
    );
    CREATE INDEX ON notifications (project_id, destination, due_at, id) WHERE due_at IS NOT NULL;
    CREATE INDEX ON notifications (conversation_id);

    CREATE INDEX ON operations (project_id, coalesce(closed_at, 'infinity'));
    CREATE INDEX ON operations (subject) WHERE kind = 'broken_credentials' AND closed_at IS NULL;
  `;
}
