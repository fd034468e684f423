import { ForwardMigration } from './forward-migration.js';

export class Knowledge1798900500000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE articles (
      project_id uuid NOT NULL REFERENCES projects,
      slug text COLLATE "C" NOT NULL,
      status text NOT NULL,
      title sealed NOT NULL,
      body sealed NOT NULL,
      digest bytea NOT NULL,
      file text,
      conversation_id uuid REFERENCES conversations ON DELETE CASCADE,
      embedded_with text NOT NULL DEFAULT '',
      embed_after timestamptz NOT NULL DEFAULT now(),
      updated_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (project_id, slug)
    );
    CREATE INDEX ON articles (project_id, status, slug);
    CREATE INDEX ON articles (project_id, file) WHERE file IS NOT NULL;
    CREATE INDEX ON articles (conversation_id) WHERE conversation_id IS NOT NULL;
    CREATE INDEX ON articles (embedded_with) WHERE status = 'approved';

    -- The latest change to each slug, deletions included, from which every process updates its index.
    CREATE TABLE article_changes (
      project_id uuid NOT NULL REFERENCES projects,
      slug text COLLATE "C" NOT NULL,
      revision integer NOT NULL,
      PRIMARY KEY (project_id, slug),
      UNIQUE (project_id, revision)
    );

    -- A plain array, so that the schema needs no extension. Queries cast it to pgvector's type.
    CREATE TABLE passage_embeddings (
      project_id uuid NOT NULL,
      slug text COLLATE "C" NOT NULL,
      start_at integer NOT NULL,
      end_at integer NOT NULL,
      model text NOT NULL,
      embedding real[] NOT NULL,
      PRIMARY KEY (project_id, slug, start_at),
      FOREIGN KEY (project_id, slug) REFERENCES articles ON DELETE CASCADE
    );
  `;
}
