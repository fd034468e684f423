import { Injectable } from '@nestjs/common';
import { approvalDecided } from '../../workflows/contract.js';
import type { Caller } from '../access/caller.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { Outbox } from '../conversations/outbox.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Problem } from '../platform/http/problem.js';
import { ApprovalList } from './approval-list.js';
import type { Remarks } from './approval.entity.js';
import type { ApprovalView } from './approval.schema.js';
import { Approvals } from './approvals.js';

export type Verdict = 'approved' | 'denied' | 'withdrawn';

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
    const { conversation_id, execution_id } = await this.list.owned(caller, id);
    const decided = await this.store.changeFor(caller, conversation_id, async (conversation) => {
      const approval = await this.approvals.of(conversation, execution_id);
      const status =
        approval.status === 'pending' && approval.expires_at <= conversation.now
          ? 'expired'
          : approval.status;
      if (status !== 'pending') {
        throw Problem.conflict('not_pending', `This approval is no longer pending: it is ${status}.`, {
          approval_status: status,
        });
      }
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
        await this.approvals.move(conversation, approval, 'pending', caller.keyId);
      } else {
        await this.approvals.close(conversation, approval, verdict, caller.keyId);
        this.outbox.signalAfterCommit(conversation, approvalDecided, id);
      }
      return approval;
    });
    return this.list.view(decided);
  }
}
