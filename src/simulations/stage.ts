import { Injectable } from '@nestjs/common';
import { approvalDecided } from '../../workflows/contract.js';
import { Approvals } from '../approvals/approvals.js';
import { SYSTEM_ACTOR } from '../audit/audit-trail.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { ConversationStatus } from '../conversations/conversation.entity.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { LiveUpdates } from '../conversations/live-updates.js';
import { Outbox } from '../conversations/outbox.js';
import { Watcher } from '../conversations/watcher.js';
import type { Execution } from '../executions/execution.entity.js';
import { Ledger } from '../executions/ledger.js';
import { Cipher } from '../platform/crypto/cipher.js';
import type { DecisionScript } from './decision-script.js';
import { TrialError } from './trial-error.js';

/** Not every step of a call is announced, so the database is asked as well. */
const POLL_MS = 250;
const VERDICTS = { approve: 'approved', deny: 'denied', expire: 'expired' } as const;

/** What a test does to its conversation in the team's place. The real workflow does the rest. */
@Injectable()
export class Stage {
  constructor(
    private readonly cipher: Cipher,
    private readonly store: ConversationStore,
    private readonly live: LiveUpdates,
    private readonly outbox: Outbox,
    private readonly ledger: Ledger,
    private readonly approvals: Approvals,
  ) {}

  /** Waits until only the customer could move things on. Decisions are made one at a time, each after a reply. */
  async settle(id: string, script: DecisionScript, signal: AbortSignal): Promise<ConversationStatus> {
    const watcher = new Watcher(this.live);
    watcher.follow(id);
    try {
      while (true) {
        signal.throwIfAborted();
        const state = await this.store.change(id, async (conversation) =>
          (await isBusy(conversation)) || (await this.decideOne(conversation, script))
            ? 'busy'
            : conversation.row.status,
        );
        if (!state) throw new TrialError('The conversation was erased.');
        if (state !== 'busy') return state;
        await watcher.nextChange(POLL_MS);
      }
    } finally {
      watcher.end();
    }
  }

  /** Leaves nothing that would wait, or call the model, after the test. */
  async clear(id: string): Promise<void> {
    await this.store.change(id, async (conversation) => {
      for (const approval of await this.approvals.pendingIn(conversation))
        await this.approvals.close(conversation, approval, 'withdrawn', SYSTEM_ACTOR, true);
      const queued = await conversation.tx.rows<Execution>`
        SELECT * FROM executions WHERE conversation_id = ${id} AND status = 'queued' FOR NO KEY UPDATE`;
      for (const execution of queued)
        await this.ledger.conclude(conversation, execution, { status: 'withdrawn', told: true });
      if (conversation.owesTurn) conversation.become('human', 'simulation_ended');
    });
  }

  private async decideOne(conversation: LockedConversation, script: DecisionScript): Promise<boolean> {
    for (const approval of await this.approvals.pendingIn(conversation)) {
      const { tool, request } = await this.ledger.lock(conversation, approval.execution_id);
      const scripted = script.take({ tool, arguments: this.cipher.open(request).arguments });
      if (!scripted) continue;
      approval.remarks = this.cipher.seal({ customer_message: scripted.customer_message });
      await this.approvals.close(conversation, approval, VERDICTS[scripted.decision], SYSTEM_ACTOR);
      this.outbox.signalAfterCommit(conversation, approvalDecided, approval.id);
      return true;
    }
    return false;
  }
}

/** An approved call that waits for a free slot may wait for days, so a test goes on without it. */
async function isBusy({ owesTurn, tx, id }: LockedConversation): Promise<boolean> {
  if (owesTurn) return true;
  const call = await tx.first`
    SELECT FROM executions
    WHERE conversation_id = ${id} AND (status = 'running' OR status = 'queued' AND due_at <= clock_timestamp())`;
  return call !== undefined;
}
