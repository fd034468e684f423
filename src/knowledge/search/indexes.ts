import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { Cipher, type Sealed } from '../../platform/crypto/cipher.js';
import { Database } from '../../platform/database/database.js';
import type { WordIndex } from './word-index.js';

/** Past this many passages in all, the projects that were searched longest ago are dropped from memory. */
const PASSAGES_KEPT = 500_000;
const CHANGES_AT_ONCE = 100;

interface Replica {
  index: WordIndex;
  revision: number;
  inTurn: LimitFunction;
}

/** This process's copy of each project's index. Asking for one brings it up to date with the database. */
@Injectable()
export class Indexes {
  private readonly replicas = new LRUCache<string, Replica>({
    maxSize: PASSAGES_KEPT,
    sizeCalculation: ({ index }) => Math.min(index.size + 1, PASSAGES_KEPT),
  });

  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
  ) {}

  async of(projectId: string): Promise<WordIndex> {
    // The stemmers are large, and most processes start without needing them.
    const { WordIndex } = await import('./word-index.js');
    const { revision } = await this.db.one<{ revision: number }>`
      SELECT coalesce(max(revision), 0) AS revision FROM article_changes WHERE project_id = ${projectId}`;
    let replica = this.replicas.get(projectId);
    if (!replica || replica.index.isWasteful) {
      replica = { index: new WordIndex(), revision: 0, inTurn: pLimit(1) };
      this.replicas.set(projectId, replica);
    }
    if (replica.revision < revision) await this.catchUp(projectId, replica, revision);
    return replica.index;
  }

  private async catchUp(projectId: string, replica: Replica, revision: number): Promise<void> {
    await replica.inTurn(async () => {
      while (replica.revision < revision) await this.applyNextChanges(projectId, replica);
    });
    // The cache measures a value only when it is added.
    this.replicas.delete(projectId);
    this.replicas.set(projectId, replica);
  }

  private async applyNextChanges(projectId: string, replica: Replica): Promise<void> {
    const changes = await this.db.rows<{
      slug: string;
      revision: number;
      title: Sealed<string> | null;
      body: Sealed<string> | null;
    }>`
      SELECT c.slug, c.revision, a.title, a.body
      FROM (
        SELECT slug, revision FROM article_changes WHERE project_id = ${projectId} AND revision > ${replica.revision}
        ORDER BY revision LIMIT ${CHANGES_AT_ONCE}
      ) c LEFT JOIN LATERAL (
        SELECT title, body, status FROM articles WHERE project_id = ${projectId} AND slug = c.slug LIMIT 1
      ) a ON a.status = 'approved'
      ORDER BY c.revision`;
    for (const { slug, revision, title, body } of changes) {
      if (title && body)
        replica.index.add({ slug, title: this.cipher.open(title), body: this.cipher.open(body) });
      else replica.index.remove(slug);
      replica.revision = revision;
      await yieldToOthers();
    }
  }
}
