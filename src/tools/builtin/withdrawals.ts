import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Approval } from '../../approvals/approval.entity.js';
import { Approvals } from '../../approvals/approvals.js';
import { SYSTEM_ACTOR } from '../../audit/audit-trail.js';
import type { LockedConversation } from '../../conversations/conversation.js';
import { Ledger } from '../../executions/ledger.js';
import type { LocalOutcome } from '../../executions/tool.js';
import { Cipher } from '../../platform/crypto/cipher.js';
import type { Builtin } from './builtin-tools.js';
import { defineBuiltin } from './define-builtin.js';

const input = z.object({
  tool: z.string().optional().describe('The name of the tool whose call is waiting'),
  id: z.string().optional().describe('Only when a result has listed several requests'),
});

/** Lets a customer change their mind while a request waits. */
@Injectable()
export class Withdrawals {
  readonly tool: Builtin = defineBuiltin({
    name: 'withdraw_request',
    title: 'Withdraw request',
    description:
      'Takes back a call of yours that still waits for approval, when the customer no longer wants it or wants it changed. It cannot undo what has been approved.',
    // It changes nothing outside, and must never wait for an approval or the end of a pause.
    effect: 'read',
    staysInConversation: true,
    offeredToAll: true,
    isOfUse: ({ row }) => row.pending_approvals.length > 0,
    input,
    commit: (call, conversation) => this.withdraw(conversation, call.arguments),
  });

  constructor(
    private readonly cipher: Cipher,
    private readonly ledger: Ledger,
    private readonly approvals: Approvals,
  ) {}

  private async withdraw(
    conversation: LockedConversation,
    { tool, id }: z.output<typeof input>,
  ): Promise<LocalOutcome> {
    const pending = await this.approvals.pendingIn(conversation);
    const [match, ...others] = pending.filter(
      (one) => (!tool || one.tool === tool) && (!id || one.id === id),
    );
    if (match && others.length === 0) {
      await this.approvals.close(conversation, match, 'withdrawn', SYSTEM_ACTOR, true);
      return {
        kind: 'succeeded',
        text: `The ${match.tool} request is withdrawn and will not be carried out.`,
      };
    }
    const [code, reason] = match
      ? ['ambiguous_request', 'several requests match. Call again with the id of one']
      : ['not_pending', 'no such request is waiting. It may have been decided already'];
    const waiting = await this.describe(conversation, pending);
    return { kind: 'failed', code, text: `Nothing was withdrawn: ${reason}. Waiting: ${waiting}` };
  }

  private async describe(conversation: LockedConversation, pending: Approval[]): Promise<string> {
    const requests = [];
    for (const { id, tool, execution_id } of pending) {
      const { request } = await this.ledger.lock(conversation, execution_id);
      requests.push({ id, tool, arguments: this.cipher.open(request).arguments });
    }
    return JSON.stringify(requests);
  }
}
