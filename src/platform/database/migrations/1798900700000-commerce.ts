import { FOLLOWS_CONVERSATION } from './1798900400000-records.js';
import { ForwardMigration } from './forward-migration.js';

export class Commerce1798900700000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE errands (
      project_id uuid NOT NULL REFERENCES projects,
      kind text NOT NULL,
      subject text NOT NULL,
      connection text NOT NULL,
      version integer NOT NULL DEFAULT 1,
      attempts integer NOT NULL DEFAULT 0,
      due_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (project_id, kind, subject)
    );
    CREATE INDEX ON errands (due_at);

    CREATE TABLE payments (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL REFERENCES projects,
      customer_id uuid NOT NULL,
      conversation_id uuid NOT NULL,
      execution_id uuid NOT NULL UNIQUE,
      purpose text NOT NULL,
      reference text NOT NULL,
      description text NOT NULL,
      amount numeric NOT NULL CHECK (amount > 0),
      currency text NOT NULL,
      status text NOT NULL DEFAULT 'due',
      connection text,
      session_id text,
      url sealed,
      due_by timestamptz NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      ${FOLLOWS_CONVERSATION}
    );
    CREATE INDEX ON payments (project_id, id);
    CREATE INDEX ON payments (customer_id);
    CREATE INDEX ON payments (conversation_id);
    CREATE INDEX ON payments (due_by) WHERE status = 'due';

    -- Holds nothing of a customer and outlives their erasure, so that a repeated event stays a repeat.
    CREATE TABLE paid_sessions (
      project_id uuid NOT NULL REFERENCES projects,
      session_id text NOT NULL,
      PRIMARY KEY (project_id, session_id)
    );

    CREATE TABLE products (
      project_id uuid NOT NULL REFERENCES projects,
      sku text NOT NULL,
      name text NOT NULL,
      description text,
      price numeric NOT NULL CHECK (price > 0),
      currency text NOT NULL,
      stock integer CHECK (stock >= 0),
      words tsvector GENERATED ALWAYS AS (
        setweight(to_tsvector('english', sku || ' ' || name), 'A') || to_tsvector('english', coalesce(description, ''))) STORED,
      updated_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (project_id, sku)
    );

    CREATE TABLE catalog_orders (
      id uuid PRIMARY KEY REFERENCES payments ON DELETE CASCADE,
      project_id uuid NOT NULL REFERENCES projects,
      customer_id uuid NOT NULL,
      conversation_id uuid NOT NULL,
      number text NOT NULL,
      status text NOT NULL DEFAULT 'awaiting_payment',
      content sealed NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      UNIQUE (project_id, number),
      ${FOLLOWS_CONVERSATION}
    );
    CREATE INDEX ON catalog_orders (project_id, id);
    CREATE INDEX ON catalog_orders (customer_id);

    CREATE TABLE stock_holds (
      order_id uuid NOT NULL REFERENCES catalog_orders ON DELETE CASCADE,
      project_id uuid NOT NULL,
      sku text NOT NULL,
      quantity integer NOT NULL,
      by_guest boolean NOT NULL,
      PRIMARY KEY (order_id, sku)
    );
    CREATE INDEX ON stock_holds (project_id, sku);

    CREATE VIEW stocked_products AS
      SELECT * FROM products p, LATERAL (
        SELECT coalesce(sum(quantity), 0)::integer AS held,
          coalesce(sum(quantity) FILTER (WHERE by_guest), 0)::integer AS held_by_guests
        FROM stock_holds WHERE project_id = p.project_id AND sku = p.sku) holds;

    CREATE TABLE bookings (
      id uuid PRIMARY KEY,
      project_id uuid NOT NULL REFERENCES projects,
      customer_id uuid NOT NULL,
      conversation_id uuid NOT NULL,
      payment_id uuid UNIQUE REFERENCES payments ON DELETE CASCADE,
      reference text NOT NULL,
      service text NOT NULL,
      connection text NOT NULL,
      status text NOT NULL,
      guests integer NOT NULL,
      starts_at timestamptz NOT NULL,
      ends_at timestamptz NOT NULL,
      content sealed NOT NULL,
      UNIQUE (project_id, reference),
      ${FOLLOWS_CONVERSATION}
    );
    CREATE INDEX ON bookings (project_id, id);
    CREATE INDEX ON bookings (customer_id);
    CREATE INDEX ON bookings (project_id, service, ends_at) WHERE status IN ('held', 'confirmed');
  `;
}
