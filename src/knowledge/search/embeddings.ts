import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ModelError } from '../../model/failure.js';
import { ModelClient } from '../../model/model-client.js';
import { Cipher } from '../../platform/crypto/cipher.js';
import { Database } from '../../platform/database/database.js';
import { log } from '../../platform/log.js';
import { Settings, SettingsError } from '../../platform/settings.js';
import type { Article } from '../article.entity.js';
import { passagesOf, type Span } from './passages.js';

const ARTICLES_AT_ONCE = 16;
/** How long a failed or claimed article is left alone, and search keeps from a failed model, in retry units. */
const REST_RETRIES = 30;
const QUERY_DEADLINE_MS = 2000;
/** pgvector indexes no longer vectors. They are searched by a scan. */
const MAX_INDEXED_DIMENSIONS = 4000;
const NEAREST_PASSAGES = 100;
/** A nearest neighbour always exists. Below this cosine similarity it is not about the same thing. */
const LEAST_SIMILARITY = 0.2;

export interface Neighbour extends Span {
  slug: string;
}

/** Search by meaning. It does nothing, and needs no extension, unless an embedding model is set. */
@Injectable()
export class Embeddings implements OnModuleInit {
  readonly model?: string;
  private readonly restSeconds: number;
  private readonly indexedDimensions = new Set<number>();
  private restsUntil = 0;

  constructor(
    { env }: Settings,
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly client: ModelClient,
  ) {
    this.model = env.COUNTERSIGN_EMBEDDING_MODEL;
    this.restSeconds = REST_RETRIES * env.COUNTERSIGN_RETRY_SECONDS;
  }

  async onModuleInit(): Promise<void> {
    if (!this.model) return;
    await this.changeSchema('CREATE EXTENSION IF NOT EXISTS vector').catch((error: unknown) => {
      throw new SettingsError(
        `COUNTERSIGN_EMBEDDING_MODEL: needs pgvector 0.8 or later in the database (${(error as Error).message})`,
      );
    });
  }

  /** The passages closest in meaning, best first. None while the model is failing or slow. */
  async nearest(projectId: string, query: string): Promise<Neighbour[]> {
    const vector = await this.embedQuery(query);
    if (!vector) return [];
    return this.db.transaction(async (tx) => {
      // Without this the index would stop at its first few rows, which may all be other projects'.
      await tx.run`SET LOCAL hnsw.iterative_scan = strict_order`;
      const distance = `embedding::halfvec(${vector.length}) <=> $3::real[]::halfvec(${vector.length})`;
      return tx.manager.query<Neighbour[]>(
        `SELECT slug, start_at AS start, end_at AS "end" FROM (
           SELECT slug, start_at, end_at, ${distance} AS distance FROM passage_embeddings
           WHERE project_id = $1 AND model = $2 AND cardinality(embedding) = ${vector.length}
           ORDER BY distance LIMIT ${NEAREST_PASSAGES}
         ) nearest WHERE distance < ${1 - LEAST_SIMILARITY} ORDER BY distance`,
        [projectId, this.model, vector],
      );
    });
  }

  /** Embeds some approved articles that this model has not seen. True when more may be waiting. */
  async catchUp(): Promise<boolean> {
    // Two ranges, unlike "<>", can use the index.
    const claimed = await this.db.rows<Article>`
      UPDATE articles SET embed_after = now() + make_interval(secs => ${this.restSeconds})
      WHERE (project_id, slug) IN (
        SELECT project_id, slug FROM articles
        WHERE status = 'approved' AND (embedded_with < ${this.model} OR embedded_with > ${this.model}) AND embed_after <= now()
        LIMIT ${ARTICLES_AT_ONCE} FOR NO KEY UPDATE SKIP LOCKED)
      RETURNING *`;
    for (const article of claimed) {
      await this.embedArticle(article).catch((error: unknown) => {
        // An article that the provider refuses must not hold up the others.
        if (!(error instanceof ModelError && error.kind === 'rejected')) throw error;
        log.warn({ code: error.code, project_id: article.project_id }, 'an article could not be embedded');
      });
    }
    return claimed.length === ARTICLES_AT_ONCE;
  }

  private async embedArticle({ project_id, slug, digest, ...sealed }: Article): Promise<void> {
    const [title, body] = [this.cipher.open(sealed.title), this.cipher.open(sealed.body)];
    const spans = passagesOf(body);
    const vectors = await this.client.embed(
      spans.map(({ start, end }) => `${title}\n${body.slice(start, end)}`),
    );
    await this.ensureIndex(vectors[0]?.length ?? 0);
    await this.db.transaction(async (tx) => {
      const unchanged = await tx.first`
        UPDATE articles SET embedded_with = ${this.model}
        WHERE project_id = ${project_id} AND slug = ${slug} AND digest = ${digest} RETURNING 1`;
      if (!unchanged) return;
      await tx.run`DELETE FROM passage_embeddings WHERE project_id = ${project_id} AND slug = ${slug}`;
      for (const [index, { start, end }] of spans.entries()) {
        await tx.run`INSERT INTO passage_embeddings VALUES (${project_id}, ${slug}, ${start}, ${end}, ${this.model}, ${vectors[index]})`;
      }
    });
  }

  private async embedQuery(query: string): Promise<number[] | undefined> {
    if (!this.model || performance.now() < this.restsUntil) return undefined;
    const late = Promise.withResolvers<never>();
    const timer = setTimeout(() => late.reject(new ModelError('unavailable', 'timeout')), QUERY_DEADLINE_MS);
    try {
      return (await Promise.race([this.client.embed([query]), late.promise]))[0];
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      log.warn({ code: error.code }, 'searching by words alone, since the embedding model failed');
      if (error.kind !== 'rejected') this.restsUntil = performance.now() + this.restSeconds * 1000;
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  /** An index is for one length of vector, which only the model's first answer tells. */
  private async ensureIndex(dimensions: number): Promise<void> {
    if (dimensions > MAX_INDEXED_DIMENSIONS || this.indexedDimensions.has(dimensions)) return;
    await this.changeSchema(`
      CREATE INDEX IF NOT EXISTS passage_embeddings_${dimensions} ON passage_embeddings
      USING hnsw ((embedding::halfvec(${dimensions})) halfvec_cosine_ops) WHERE cardinality(embedding) = ${dimensions}`);
    this.indexedDimensions.add(dimensions);
  }

  private async changeSchema(statement: string): Promise<void> {
    await this.db.transaction(async (tx) => {
      await tx.lock('migrations');
      await tx.manager.query(statement);
    });
  }
}
