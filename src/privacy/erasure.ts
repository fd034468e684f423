import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { Approvals } from '../approvals/approvals.js';
import { audit } from '../audit/audit-trail.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { CustomerData } from '../customers/customer-data.js';
import { Idempotency } from '../idempotency/idempotency.js';
import { forgetMeters } from '../limits/limits.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';
import { Problem } from '../platform/http/problem.js';
import { CustomerDirectory } from './customer-directory.js';
import type { Erased } from './privacy.schema.js';

/** Deletes a customer in one transaction. What hangs from them or their conversations follows by foreign key. */
@Injectable()
export class Erasure {
  constructor(
    private readonly db: Database,
    private readonly directory: CustomerDirectory,
    private readonly store: ConversationStore,
    private readonly approvals: Approvals,
    private readonly idempotency: Idempotency,
    private readonly data: CustomerData,
  ) {}

  async erase(caller: Caller, id: string): Promise<Erased> {
    const { project, keyId } = caller;
    return this.db.transaction(async (tx) => {
      await tx.lock(`erasure ${project.id}`);
      const customer = await this.directory.owned(caller, id, tx);
      const customers = [id, ...(await this.directory.relatedIds(tx, project, customer))];
      const conversations = await lockAll(tx, customers);
      await refuseOpenWrites(tx, conversations);
      await this.withdrawApprovals(tx, caller, conversations);
      await this.data.beforeErasing(tx, project, customers);

      await tx.run`DELETE FROM conversations WHERE id = ANY (${conversations})`;
      // What is left was called in a conversation that someone else has since signed in to, and stays with it.
      await tx.run`
        UPDATE executions e SET customer_id = (SELECT customer_id FROM conversations WHERE id = e.conversation_id)
        WHERE customer_id = ANY (${customers})`;
      await tx.run`DELETE FROM customers WHERE id = ANY (${customers})`;
      await forgetMeters(tx, [...customers, ...conversations]);
      await this.idempotency.eraseResults(tx, [...customers, ...conversations]);

      const erased = { customers, conversations: conversations.length };
      audit(tx, project.id, { actor: keyId, action: 'customer.erased', subject: id, details: erased });
      return erased;
    });
  }

  /** So that the trail shows how each of them ended. */
  private async withdrawApprovals(tx: Transaction, caller: Caller, conversations: string[]): Promise<void> {
    const waiting = await tx.rows<{ id: string }>`
      SELECT DISTINCT conversation_id AS id FROM approvals WHERE conversation_id = ANY (${conversations}) AND status = 'pending'`;
    for (const { id } of waiting) {
      await this.store.changeFor(
        caller,
        id,
        async (conversation) => {
          for (const approval of await this.approvals.pendingIn(conversation)) {
            await this.approvals.close(conversation, approval, 'withdrawn', caller.keyId, true);
          }
        },
        tx,
      );
    }
  }
}

/** Conversations come first in the lock order. The second look finds any that began before the customers were locked. */
async function lockAll(tx: Transaction, customers: string[]): Promise<string[]> {
  const lockConversations = (): Promise<{ id: string }[]> =>
    tx.rows`SELECT id FROM conversations WHERE customer_id = ANY (${customers}) ORDER BY id FOR UPDATE`;
  await lockConversations();
  await tx.run`SELECT FROM customers WHERE id = ANY (${customers}) ORDER BY id FOR UPDATE`;
  return (await lockConversations()).map(({ id }) => id);
}

/** Erasing these would lose the only record of an action that is promised, or may have happened. */
async function refuseOpenWrites(tx: Transaction, conversations: string[]): Promise<void> {
  const executions = await tx.rows`
    SELECT id, tool, status FROM executions
    WHERE conversation_id = ANY (${conversations}) AND effect = 'write'
      AND (status IN ('queued', 'running', 'unknown') OR contested)
      AND NOT EXISTS (SELECT FROM conversations c WHERE c.id = conversation_id AND c.simulated)
    ORDER BY id`;
  if (executions.length === 0) return;
  throw Problem.conflict(
    'open_writes',
    'Nothing was erased: this customer has a write that is under way or has an unknown outcome. Wait for it or settle it, then try again.',
    { executions },
  );
}
