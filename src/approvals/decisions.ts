import { Injectable } from '@nestjs/common';
import { approvalDecided } from '../../workflows/contract.js';
import { nameActors } from '../access/actors.js';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { Outbox } from '../conversations/outbox.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { toProblem } from '../platform/http/problem.filter.js';
import { Problem } from '../platform/http/problem.js';
import { ApprovalList } from './approval-list.js';
import { Approval, type Remarks } from './approval.entity.js';
import type { ApprovalView, Batch, BatchResult, Withdrawn } from './approval.schema.js';
import { Approvals } from './approvals.js';

/** Leaves most of the connection pool to other requests. */
const BATCH_CONCURRENCY = 5;

export type Verdict = 'approved' | 'denied';

type Change = (conversation: LockedConversation, approval: Approval) => Promise<void>;

/** What callers do to a pending approval. */
@Injectable()
export class Decisions {
  constructor(
    private readonly cipher: Cipher,
    private readonly store: ConversationStore,
    private readonly outbox: Outbox,
    private readonly approvals: Approvals,
    private readonly list: ApprovalList,
  ) {}

  async decide(caller: Caller, id: string, verdict: Verdict, remarks: Remarks): Promise<ApprovalView> {
    return this.list.view(await this.record(caller, id, verdict, remarks));
  }

  /** Each is a transaction of its own, so one refusal does not undo the others. */
  async decideAll(caller: Caller, { ids, decision, ...remarks }: Batch): Promise<{ data: BatchResult[] }> {
    const verdict = decision === 'approve' ? 'approved' : 'denied';
    const attempt = (id: string): Promise<BatchResult> =>
      this.record(caller, id, verdict, remarks).then(
        ({ status }) => ({ id, ok: true, status }),
        (error: unknown) => {
          const { status, code, message, extensions } = toProblem(error);
          return { id, ok: false, error: { status, code, detail: message, ...extensions } };
        },
      );
    const data: BatchResult[] = [];
    for (let at = 0; at < ids.length; at += BATCH_CONCURRENCY) {
      data.push(...(await Promise.all(ids.slice(at, at + BATCH_CONCURRENCY).map(attempt))));
    }
    return { data };
  }

  /** No decision, and open to a `service` key, so the answer shows nothing internal. */
  async withdraw(caller: Caller, id: string, { reason }: Pick<Remarks, 'reason'>): Promise<Withdrawn> {
    const { tool, conversation_id, execution_id } = await this.whilePending(
      caller,
      id,
      (conversation, approval) => {
        approval.remarks = this.cipher.seal({ reason });
        return this.close(conversation, approval, 'withdrawn', caller);
      },
    );
    return { id, status: 'withdrawn', tool, conversation_id, execution_id };
  }

  /** A claim tells colleagues who is on it. It never stops them deciding, so an absent holder strands nothing. */
  async setClaim(
    caller: Caller,
    id: string,
    move: 'claimed' | 'released',
    force: boolean,
  ): Promise<ApprovalView> {
    const changed = await this.whilePending(caller, id, async ({ tx }, approval) => {
      const holder = approval.claimed_by;
      if (holder && holder !== caller.keyId && !force) {
        const claimed_by = (await nameActors(tx, [holder]))(holder);
        const detail = `${claimed_by.name} has claimed this. Send "force": true to go ahead.`;
        throw Problem.conflict('already_claimed', detail, { claimed_by });
      }
      approval.claimed_by = move === 'claimed' ? caller.keyId : null;
      if (approval.claimed_by === holder) return;
      await tx.manager.update(Approval, id, { claimed_by: approval.claimed_by });
      audit(tx, approval.project_id, { actor: caller.keyId, action: `approval.${move}`, subject: id });
    });
    return this.list.view(changed);
  }

  private async record(caller: Caller, id: string, verdict: Verdict, remarks: Remarks): Promise<Approval> {
    return this.whilePending(caller, id, async (conversation, approval) => {
      if (verdict === 'approved') {
        if (approval.approved_by.includes(caller.keyId)) {
          throw Problem.conflict(
            'already_approved',
            'You have approved this already. It needs a second person.',
          );
        }
        approval.approved_by.push(caller.keyId);
      }
      const earlier = verdict === 'approved' && approval.remarks ? this.cipher.open(approval.remarks) : {};
      approval.remarks = this.cipher.seal({ ...earlier, ...remarks });

      if (verdict === 'approved' && approval.approved_by.length < approval.required_approvers) {
        // It goes back to the shared queue, for the second person to find.
        if (approval.claimed_by === caller.keyId) approval.claimed_by = null;
        await this.approvals.move(conversation, approval, 'pending', caller.keyId);
      } else {
        await this.close(conversation, approval, verdict, caller);
      }
    });
  }

  private async close(
    conversation: LockedConversation,
    approval: Approval,
    status: Verdict | 'withdrawn',
    caller: Caller,
  ): Promise<void> {
    await this.approvals.close(conversation, approval, status, caller.keyId);
    this.outbox.signalAfterCommit(conversation, approvalDecided, approval.id);
  }

  private async whilePending(caller: Caller, id: string, change: Change): Promise<Approval> {
    const { conversation_id, execution_id } = await this.list.owned(caller, id);
    return this.store.changeFor(caller, conversation_id, async (conversation) => {
      const approval = await this.approvals.of(conversation, execution_id);
      if (approval.status !== 'pending' || approval.expires_at <= conversation.now) {
        throw await tooLate(caller, conversation, approval);
      }
      await change(conversation, approval);
      return approval;
    });
  }
}

/** Says who came first, except to a `service` key, whose answers can reach customers. */
async function tooLate({ role }: Caller, { tx }: LockedConversation, approval: Approval): Promise<Problem> {
  const status = approval.status === 'pending' ? 'expired' : approval.status;
  const decider = role === 'service' ? null : approval.decided_by;
  const decided_by = decider ? (await nameActors(tx, [decider]))(decider) : null;
  const who = decided_by ? ` ${decided_by.name} decided first.` : '';
  return Problem.conflict('not_pending', `This approval is no longer pending: it is ${status}.${who}`, {
    approval_status: status,
    decided_by,
    decided_at: approval.decided_at?.toISOString() ?? null,
  });
}
