import { Injectable } from '@nestjs/common';
import { Approvals } from '../approvals/approvals.js';
import { SYSTEM_ACTOR } from '../audit/audit-trail.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { neededPerson, type Execution } from '../executions/execution.entity.js';
import { approvalNeed } from '../executions/gate.js';
import { Ledger, type Conclusion } from '../executions/ledger.js';
import type { Ending } from '../executions/lifecycle.js';
import type { Refusal } from '../executions/tool.js';
import { claimSlot, type NoSlot } from '../limits/limits.js';
import { after, earliest, HOUR_MS } from '../platform/time.js';
import { isRefusal, STALE, type Proposal } from './proposal.js';

export const TAKEN_OVER: Refusal = {
  code: 'taken_over',
  text: 'Not done: a person took over the conversation first.',
};

const ending = (status: Ending, { code, text }: Refusal): Conclusion => ({ status, error: code, text });
const blocked = (refusal: Refusal): Conclusion => ending('blocked', refusal);

/** The gate once more, just before a call is sent: much may have changed since it was admitted. */
@Injectable()
export class Clearance {
  constructor(
    private readonly ledger: Ledger,
    private readonly approvals: Approvals,
  ) {}

  /** Returns the proposal when it may be sent now. Otherwise the execution has been concluded or put off. */
  async clear(
    conversation: LockedConversation,
    execution: Execution,
    proposal: Proposal | Refusal,
  ): Promise<Proposal | undefined> {
    if (isRefusal(proposal)) {
      const { retryAfterMs } = proposal;
      const freeAt = retryAfterMs === undefined ? null : after(conversation.now, retryAfterMs);
      return this.putOff(conversation, execution, { ...proposal, freeAt });
    }
    const objection = this.objection(conversation, execution, proposal);
    if (objection) return this.stop(conversation, execution, objection);

    const noSlot =
      pause(conversation, proposal) ??
      // However many attempts it takes, a call is counted once.
      (execution.attempts > 0
        ? undefined
        : await claimSlot(conversation, proposal, execution.decision === 'auto_approved'));
    return noSlot ? this.putOff(conversation, execution, noSlot) : proposal;
  }

  /** Only what a person has approved waits, and only until its deadline. */
  private async putOff(
    conversation: LockedConversation,
    execution: Execution,
    noSlot: NoSlot,
  ): Promise<undefined> {
    const { deadline } = execution;
    if (!deadline || !noSlot.freeAt) return this.stop(conversation, execution, blocked(noSlot));
    if (deadline <= conversation.now)
      return this.stop(conversation, execution, { status: 'expired', error: noSlot.code });
    await this.ledger.update(conversation, execution, {
      error: noSlot.code,
      due_at: earliest(noSlot.freeAt, deadline),
    });
    return undefined;
  }

  private objection(
    conversation: LockedConversation,
    execution: Execution,
    proposal: Proposal,
  ): Conclusion | undefined {
    if (!execution.pin?.equals(proposal.pin)) return ending('stale', STALE);
    if (neededPerson(execution)) return undefined;
    if (conversation.row.status === 'human' || (execution.result === null && !conversation.owesTurn))
      return ending('withdrawn', TAKEN_OVER);
    const need = approvalNeed(proposal, proposal.facts);
    if (need === 'none' || (need === 'automatic' && execution.decision === 'auto_approved')) return undefined;
    return blocked({
      code: 'policy_changed',
      text: 'Not done: this now needs approval. Call the tool again to ask for it.',
    });
  }

  private async stop(
    conversation: LockedConversation,
    execution: Execution,
    conclusion: Conclusion,
  ): Promise<undefined> {
    if (conclusion.status === 'stale' && neededPerson(execution)) {
      await this.approvals.move(
        conversation,
        await this.approvals.of(conversation, execution.id),
        'stale',
        SYSTEM_ACTOR,
      );
    }
    await this.ledger.conclude(conversation, execution, conclusion);
    return undefined;
  }
}

/** Lifting the pause wakes what waits, so the hourly look is only a safety net. */
function pause({ project, row, now }: LockedConversation, { tool }: Proposal): NoSlot | undefined {
  // A saved test sends nothing, so a fix can be tried while live writes are paused.
  if (row.mocks) return undefined;
  if (tool.effect === 'read' || tool.summonsPerson || !project.settings.writes_paused) return undefined;
  return {
    code: 'writes_paused',
    text: 'Not done: the team has paused all actions for now.',
    freeAt: after(now, HOUR_MS),
  };
}
