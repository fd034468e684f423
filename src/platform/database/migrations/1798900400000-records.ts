import { ForwardMigration } from './forward-migration.js';

/** A record made in a conversation follows it to its new customer when a stranger proves who they are. */
export const FOLLOWS_CONVERSATION = `
  FOREIGN KEY (customer_id, conversation_id) REFERENCES conversations (customer_id, id)
    ON UPDATE CASCADE ON DELETE CASCADE`;

export class Records1798900400000 extends ForwardMigration {
  protected readonly sql = `
    DROP INDEX conversations_customer_id_id_idx;
    CREATE UNIQUE INDEX ON conversations (customer_id, id);

    CREATE TABLE orders (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL REFERENCES projects,
      number_digest bytea NOT NULL UNIQUE,
      buyer_digests bytea[] NOT NULL,
      customer_id uuid REFERENCES customers ON DELETE CASCADE,
      content sealed NOT NULL,
      placed_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL
    );
    CREATE INDEX ON orders (project_id, id);
    CREATE INDEX ON orders USING gin (buyer_digests) WITH (fastupdate = off);
    CREATE INDEX ON orders (customer_id) WHERE customer_id IS NOT NULL;

    -- An order can be older than its customer's record, so no foreign key can take it along.
    CREATE FUNCTION erase_orders() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      DELETE FROM orders
      WHERE buyer_digests && ARRAY(SELECT digest FROM customer_identifiers WHERE customer_id = OLD.id);
      RETURN OLD;
    END $$;
    CREATE TRIGGER erase_orders BEFORE DELETE ON customers FOR EACH ROW EXECUTE FUNCTION erase_orders();

    CREATE TABLE tickets (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      customer_id uuid NOT NULL REFERENCES customers ON DELETE CASCADE,
      conversation_id uuid,
      status text NOT NULL,
      priority text NOT NULL,
      content sealed NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      updated_at timestamptz NOT NULL DEFAULT now(),
      ${FOLLOWS_CONVERSATION}
    );
    CREATE INDEX ON tickets (project_id, id);
    CREATE INDEX ON tickets (project_id, status, id);
    CREATE INDEX ON tickets (customer_id, id);

    CREATE TABLE callbacks (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      customer_id uuid NOT NULL,
      conversation_id uuid NOT NULL,
      status text NOT NULL,
      content sealed NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      ${FOLLOWS_CONVERSATION}
    );
    CREATE INDEX ON callbacks (project_id, id);
    CREATE INDEX ON callbacks (project_id, status, id);
    CREATE INDEX ON callbacks (customer_id, id);

    CREATE TABLE contact_notes (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL,
      customer_id uuid NOT NULL REFERENCES customers ON DELETE CASCADE,
      conversation_id uuid,
      content sealed NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      ${FOLLOWS_CONVERSATION}
    );
    CREATE INDEX ON contact_notes (customer_id, id);

    CREATE TABLE verification_codes (
      conversation_id uuid PRIMARY KEY REFERENCES conversations ON DELETE CASCADE,
      execution_id uuid NOT NULL,
      email sealed NOT NULL,
      code_digest bytea NOT NULL,
      tries_left integer NOT NULL,
      expires_at timestamptz NOT NULL
    );
  `;
}
