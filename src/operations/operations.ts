import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { Operation } from './operation.entity.js';
import type { GroupRetried, RetryableKind, RetryQuery } from './operation.schema.js';
import { DISMISSIBLE_KINDS } from './safe-actions.js';

const MAX_RETRIES_A_REQUEST = 1000;
const RETRIES_AT_ONCE = 8;

/** Refuses with a `Problem` when the subject is gone or no longer failed. */
type Retry = (caller: Caller, subject: string) => Promise<void>;
type Failed = Pick<Operation, 'subject' | 'conversation_id'> & { total: number };

/** What a person can do to items themselves, as opposed to their subjects. */
@Injectable()
export class Operations {
  private readonly retries = new Map<RetryableKind, Retry>();

  constructor(private readonly db: Database) {}

  onRetry(kind: RetryableKind, retry: Retry): void {
    this.retries.set(kind, retry);
  }

  /** Each item is retried, and audited, just as if it had been asked for alone. */
  async retryAll(caller: Caller, { kind, source, reason }: RetryQuery): Promise<GroupRetried> {
    // Subjects' ids are UUIDv7, so this is the order in which they were written.
    const items = await this.db.rows<Failed>`
      SELECT subject, conversation_id, count(*) OVER ()::integer AS total FROM operations
      WHERE project_id = ${caller.project.id} AND kind = ${kind} AND closed_at IS NULL
        AND (${source}::text IS NULL OR source = ${source}) AND (${reason}::text IS NULL OR reason = ${reason})
      ORDER BY subject LIMIT ${MAX_RETRIES_A_REQUEST}`;

    // The loops share one iterator, and each takes a whole conversation, which keeps its replies in order.
    const conversations = Map.groupBy(items, (item) => item.conversation_id).values();
    let retried = 0;
    const work = async (): Promise<void> => {
      for (const failures of conversations) {
        for (const { subject } of failures) if (await this.retry(caller, kind, subject)) retried++;
      }
    };
    await Promise.all(Array.from({ length: RETRIES_AT_ONCE }, work));
    return { retried, remaining: (items[0]?.total ?? 0) - items.length };
  }

  async dismiss({ project, keyId }: Caller, id: string): Promise<void> {
    await this.db.transaction(async (tx) => {
      const item = await tx.manager.findOneBy(Operation, { id, project_id: project.id });
      if (!item) throw Problem.notFound('item');
      const { kind, subject, reason } = item;
      if (!DISMISSIBLE_KINDS.includes(kind)) {
        throw Problem.conflict('not_dismissible', `An item of kind ${kind} closes only through its action.`);
      }
      const closed =
        await tx.first`UPDATE operations SET closed_at = now() WHERE id = ${id} AND closed_at IS NULL RETURNING 1`;
      if (!closed) throw Problem.conflict('not_open', 'The item has been closed already.');
      audit(tx, project.id, {
        actor: keyId,
        action: 'operation.dismissed',
        subject,
        details: { kind, reason },
      });
    });
  }

  /** False when someone else got there first. */
  private async retry(caller: Caller, kind: RetryableKind, subject: string): Promise<boolean> {
    const retry = this.retries.get(kind);
    if (!retry) throw new Error(`Nothing is registered to retry a ${kind}`);
    try {
      await retry(caller, subject);
      return true;
    } catch (error) {
      if (error instanceof Problem) return false;
      throw error;
    }
  }
}
