import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { audit, SYSTEM_ACTOR } from '../audit/audit-trail.js';
import type { LockedConversation } from '../conversations/conversation.js';
import type { Execution } from '../executions/execution.entity.js';
import { Ledger } from '../executions/ledger.js';
import type { Policy } from '../executions/policy.js';
import { closeOperation, openOperation, type OperationKey } from '../operations/operation-log.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Approval, NEXT_APPROVAL_STATUSES, type ApprovalStatus } from './approval.entity.js';
import type { Schedule } from './schedule.js';

const ageingItem = ({ project_id, id }: Approval): OperationKey => ({
  project_id,
  kind: 'ageing_approval',
  subject: id,
});

/** An approval's life, and what each move means for its execution. All of it under the conversation's lock. */
@Injectable()
export class Approvals {
  constructor(
    private readonly cipher: Cipher,
    private readonly ledger: Ledger,
  ) {}

  async request(
    conversation: LockedConversation,
    execution: Execution,
    policy: Policy,
    { agesAt, remindAt, expiresAt }: Schedule,
  ): Promise<void> {
    const { tx, now } = conversation;
    const { project_id, conversation_id, tool } = execution;
    const approval = await tx.one<Approval>`
      INSERT INTO approvals (id, project_id, conversation_id, execution_id, tool, status, required_approvers, approved_by,
        remind_at, expires_at, created_at)
      VALUES (${uuid()}, ${project_id}, ${conversation_id}, ${execution.id}, ${tool}, 'pending', ${policy.required_approvers},
        '{}', ${remindAt}, ${expiresAt}, ${now})
      RETURNING *`;
    await openOperation(
      tx,
      { ...ageingItem(approval), conversation_id, source: tool, reason: 'undecided' },
      Number(agesAt) - Number(now),
    );
    this.show(conversation, approval);
  }

  async pendingIn({ tx, id }: LockedConversation): Promise<Approval[]> {
    return tx.rows<Approval>`SELECT * FROM approvals WHERE conversation_id = ${id} AND status = 'pending' ORDER BY id`;
  }

  async of({ tx }: LockedConversation, executionId: string): Promise<Approval> {
    return tx.one<Approval>`SELECT * FROM approvals WHERE execution_id = ${executionId} FOR NO KEY UPDATE`;
  }

  /** Sends the reminder or expires the approval, if the database's clock says that it is time. */
  async keepSchedule(conversation: LockedConversation, execution: Execution): Promise<void> {
    const { tx, now } = conversation;
    const approval = await this.of(conversation, execution.id);
    if (approval.expires_at <= now) {
      await this.close(conversation, approval, 'expired', SYSTEM_ACTOR);
    } else if (approval.remind_at && approval.remind_at <= now) {
      await tx.manager.update(Approval, approval.id, { remind_at: null });
      await this.ledger.update(conversation, execution, { due_at: approval.expires_at });
      conversation.announce({
        kind: 'approval.reminder',
        approvalId: approval.id,
        tool: approval.tool,
        expiresAt: approval.expires_at,
      });
    }
  }

  /** Ends the wait. An approved call is queued; any other is concluded. `told` spares the customer a message. */
  async close(
    conversation: LockedConversation,
    approval: Approval,
    status: Exclude<ApprovalStatus, 'pending' | 'stale'>,
    actor: string,
    told = false,
  ): Promise<void> {
    const execution = await this.ledger.lock(conversation, approval.execution_id);
    const isDecision = status === 'approved' || status === 'denied';
    approval.decided_by = isDecision && actor !== SYSTEM_ACTOR ? actor : null;
    approval.decided_at = conversation.now;
    await this.move(conversation, approval, status, actor);
    await closeOperation(conversation.tx, ageingItem(approval));

    const customerMessage = approval.remarks
      ? this.cipher.open(approval.remarks).customer_message
      : undefined;
    if (customerMessage)
      execution.request = this.cipher.seal({ ...this.cipher.open(execution.request), customerMessage });
    if (status === 'approved')
      await this.ledger.update(conversation, execution, { status: 'queued', due_at: conversation.now });
    else await this.ledger.conclude(conversation, execution, { status, told });
  }

  /** Stores a change to `approval`, as a compare-and-set on its status. */
  async move(
    conversation: LockedConversation,
    approval: Approval,
    status: ApprovalStatus,
    actor: string,
  ): Promise<void> {
    const { id, status: from, execution_id, tool } = approval;
    if (status !== from && !NEXT_APPROVAL_STATUSES[from].includes(status)) {
      throw new Error(`An approval cannot go from ${from} to ${status}`);
    }
    await conversation.tx.one`
      UPDATE approvals SET status = ${status}, approved_by = ${approval.approved_by}, remarks = ${approval.remarks},
        decided_by = ${approval.decided_by}, decided_at = ${approval.decided_at}, claimed_by = ${approval.claimed_by}
      WHERE id = ${id} AND status = ${from} RETURNING 1`;
    approval.status = status;
    const action = status === 'pending' ? 'approval.first_approved' : `approval.${status}`;
    // A saved test's decisions are nobody's.
    if (!conversation.row.mocks)
      audit(conversation.tx, approval.project_id, {
        actor,
        action,
        subject: id,
        details: { tool, execution_id },
      });
    if (status !== from) this.show(conversation, approval);
  }

  private show(conversation: LockedConversation, { id, execution_id, tool, status }: Approval): void {
    const others = conversation.row.pending_approvals.filter((pending) => pending !== id);
    conversation.row.pending_approvals = status === 'pending' ? [...others, id] : others;
    conversation.append('approval', { id, executionId: execution_id, tool, status });
  }
}
