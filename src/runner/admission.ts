import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { Approvals } from '../approvals/approvals.js';
import { scheduleFor } from '../approvals/schedule.js';
import type { Conversation, LockedConversation } from '../conversations/conversation.js';
import type { Decision, Execution } from '../executions/execution.entity.js';
import { toolNameSchema } from '../executions/execution.schema.js';
import { approvalNeed } from '../executions/gate.js';
import { Ledger } from '../executions/ledger.js';
import type { Refusal } from '../executions/tool.js';
import { Toolbox } from '../executions/toolbox.js';
import { duplicateResult, INTERNAL_PENDING_RESULT, WAITING_RESULTS } from '../executions/wording.js';
import { claimSlot, grantAutomatically } from '../limits/limits.js';
import type { RequestedCall } from '../model/model.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { findTwin } from './duplicates.js';
import { isRefusal, propose, type Candidate, type Proposal } from './proposal.js';

export interface Proposed {
  candidate: Candidate;
  proposal: Proposal | Refusal;
}

const TOO_MANY_APPROVALS: Refusal = {
  code: 'too_many_pending_approvals',
  text: 'Not requested: too many requests in this conversation are waiting for approval. Wait for their outcomes first.',
};

/** The second half of the gate: turns the model's calls into executions, in the transaction that stores its message. */
@Injectable()
export class Admission {
  constructor(
    private readonly cipher: Cipher,
    private readonly toolbox: Toolbox,
    private readonly ledger: Ledger,
    private readonly approvals: Approvals,
  ) {}

  async propose(conversation: Conversation, calls: RequestedCall[]): Promise<Proposed[]> {
    return Promise.all(
      calls.map(async (call) => {
        const candidate = { ...call, executionId: uuid(), scenario: conversation.row.scenario };
        return { candidate, proposal: await propose(this.toolbox, conversation, candidate) };
      }),
    );
  }

  /** Returns the executions in the order of the calls. */
  async admit(conversation: LockedConversation, stepSeq: number, calls: Proposed[]): Promise<Execution[]> {
    const drafts = calls.map((call, position) => ({
      ...call,
      execution: this.draft(conversation, stepSeq, position, call),
    }));
    // Every transaction takes the tools' locks in the same order.
    for (const { proposal, execution } of drafts.toSorted((a, b) =>
      a.execution.tool.localeCompare(b.execution.tool, 'en'),
    )) {
      const refusal = isRefusal(proposal) ? proposal : await this.enter(conversation, execution, proposal);
      if (refusal) this.block(conversation, execution, refusal);
    }
    return drafts.map(({ execution }) => execution);
  }

  private async enter(
    conversation: LockedConversation,
    execution: Execution,
    proposal: Proposal,
  ): Promise<Refusal | undefined> {
    const twin = proposal.policy.prevent_duplicates
      ? await findTwin(this.cipher, conversation, proposal)
      : undefined;
    if (twin?.blockedBy) return { code: 'duplicate', text: duplicateResult(twin.blockedBy) };
    Object.assign(execution, twin?.digests, { pin: proposal.pin });
    execution.decision = twin?.isPossibleDuplicate
      ? 'possible_duplicate'
      : await this.decide(conversation, proposal);

    if (execution.decision !== 'allowed' && execution.decision !== 'auto_approved') {
      return this.holdForApproval(conversation, execution, proposal);
    }
    // A read starts here, which spares it a transaction of its own. A write claims its slot as it is sent.
    if (execution.effect === 'read') {
      const noSlot = await claimSlot(conversation, proposal, execution.decision === 'auto_approved');
      if (noSlot) return noSlot;
      Object.assign(execution, { status: 'running', attempts: 1, started_at: conversation.now });
    }
    this.ledger.add(conversation, execution);
    return undefined;
  }

  private async decide(conversation: LockedConversation, proposal: Proposal): Promise<Decision> {
    const need = approvalNeed(proposal, proposal.facts);
    if (need === 'none') return 'allowed';
    return need === 'automatic' && (await grantAutomatically(conversation, proposal))
      ? 'auto_approved'
      : 'approval_required';
  }

  private async holdForApproval(
    conversation: LockedConversation,
    execution: Execution,
    { tool, policy }: Proposal,
  ): Promise<Refusal | undefined> {
    const pending = await this.approvals.pendingIn(conversation);
    const isFull = tool.summonsPerson
      ? pending.some((approval) => approval.tool === tool.name)
      : pending.length >= conversation.project.settings.max_pending_approvals;
    if (isFull) return TOO_MANY_APPROVALS;

    const schedule = scheduleFor(conversation, policy);
    this.ledger.add(
      conversation,
      Object.assign(execution, {
        status: 'pending_approval',
        result: this.cipher.seal(tool.internal ? INTERNAL_PENDING_RESULT : WAITING_RESULTS.pending_approval),
        deadline: schedule.expiresAt,
        due_at: schedule.remindAt ?? schedule.expiresAt,
      }),
    );
    await this.approvals.request(conversation, execution, policy, schedule);
    return undefined;
  }

  private block(conversation: LockedConversation, execution: Execution, { code, text }: Refusal): void {
    this.ledger.add(
      conversation,
      Object.assign(execution, {
        status: 'blocked',
        decision: 'refused',
        error: code,
        result: this.cipher.seal(text),
        due_at: null,
        finished_at: conversation.now,
      }),
    );
  }

  private draft(
    conversation: LockedConversation,
    stepSeq: number,
    position: number,
    { candidate, proposal }: Proposed,
  ): Execution {
    const { project, customer, now } = conversation;
    const tool = this.toolbox.find(project, candidate.name)?.tool;
    // The name is stored unencrypted, and a model can write anything.
    const name = tool?.name ?? toolNameSchema.catch('invalid_name').parse(candidate.name);
    return {
      id: candidate.executionId,
      project_id: project.id,
      conversation_id: conversation.id,
      customer_id: customer.id,
      step_seq: stepSeq,
      position,
      scenario: candidate.scenario,
      tool: name,
      effect: tool?.effect ?? 'read',
      status: 'queued',
      decision: 'refused',
      request: this.cipher.seal({
        title: tool?.title ?? name,
        arguments: candidate.arguments ?? {},
        sensitive: tool?.sensitiveArguments ?? [],
        internal: tool?.internal,
        prepared: isRefusal(proposal) ? undefined : proposal.facts.prepared,
      }),
      attempts: 0,
      in_doubt: false,
      contested: false,
      due_at: now,
      created_at: now,
      ...NOT_YET,
    };
  }
}

const NOT_YET = {
  error: null,
  result: null,
  response: null,
  pin: null,
  duplicate_digest: null,
  lookalike_digest: null,
  attempt_token: null,
  settled_by: null,
  duration_ms: null,
  deadline: null,
  wake_at: null,
  started_at: null,
  finished_at: null,
};
