import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { wake } from '../../workflows/contract.js';
import { audit, SYSTEM_ACTOR } from '../audit/audit-trail.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { Outbox } from '../conversations/outbox.js';
import type { Execution } from '../executions/execution.entity.js';
import { Ledger } from '../executions/ledger.js';
import type { RemoteTool, ToolCall, ToolOutcome } from '../executions/tool.js';
import { WAITING_RESULTS } from '../executions/wording.js';
import { openOperation } from '../operations/operation-log.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { patiently } from '../platform/database/patiently.js';
import { Settings } from '../platform/settings.js';
import { after, backoffMs, HOUR_MS, MINUTE_MS } from '../platform/time.js';
import { attempt, recordOf, type Timed } from './attempt.js';
import { judgeAttempt } from './write-outcomes.js';

/** A claimed request leaves within this time or not at all, so after it nobody need wait for a frozen worker. */
const SEND_WITHIN_MS = 4000;
/** A turn waits for one retry, if it comes this soon. Otherwise it goes on, and the outcome is told later. */
const TURN_WAITS_MS = 3000;

const TOO_LATE = {
  kind: 'not_sent',
  code: 'send_deadline_passed',
  text: 'The request could not be sent in time.',
  durationMs: 0,
} as const;

/** Permission to send a write once. */
export interface Ticket {
  tool: RemoteTool;
  call: ToolCall;
  token: string;
  /** On this process's monotonic clock. */
  sendBy: number;
}

@Injectable()
export class WriteSender {
  constructor(
    private readonly settings: Settings,
    private readonly cipher: Cipher,
    private readonly store: ConversationStore,
    private readonly outbox: Outbox,
    private readonly ledger: Ledger,
  ) {}

  /** Marks the write as running. `lockRequestedAt` is before `conversation.now`, so our deadline is never the later one. */
  async claim(
    conversation: LockedConversation,
    execution: Execution,
    { tool, call }: Pick<Ticket, 'tool' | 'call'>,
    lockRequestedAt: number,
  ): Promise<Ticket> {
    const { now } = conversation;
    const token = randomUUID();
    await this.ledger.update(conversation, execution, {
      status: 'running',
      error: null,
      in_doubt: execution.status === 'running',
      attempts: execution.attempts + 1,
      attempt_token: token,
      started_at: execution.started_at ?? now,
      due_at: after(now, SEND_WITHIN_MS),
    });
    auditSend(conversation, execution);
    return { tool, call, token, sendBy: lockRequestedAt + SEND_WITHIN_MS };
  }

  /** Sends and records. It ignores cancellation, and holds on to the answer while the database is away. */
  async send(ticket: Ticket): Promise<void> {
    const { tool, call, sendBy } = ticket;
    const outcome = performance.now() < sendBy ? await attempt(tool, call) : TOO_LATE;
    await patiently(() =>
      this.store.change(call.context.conversation.id, (conversation) =>
        this.record(conversation, ticket, outcome),
      ),
    );
  }

  private async record(
    conversation: LockedConversation,
    { tool, call, token }: Ticket,
    outcome: Timed<ToolOutcome>,
  ): Promise<void> {
    const execution = await this.ledger.lock(conversation, call.executionId);
    const isLate = execution.status !== 'running' || execution.attempt_token !== token;
    const verdict = judgeAttempt(execution, token, outcome.kind, tool.resendWindowSeconds !== undefined);
    const record = recordOf(outcome);

    if (isLate) {
      const details = { answer: outcome.kind, status: execution.status };
      audit(conversation.tx, execution.project_id, {
        actor: SYSTEM_ACTOR,
        action: 'execution.late_answer',
        subject: execution.id,
        details,
      });
      // The workflow gave up on this attempt, and will not read its result.
      this.outbox.signalAfterCommit(conversation, wake);
    }
    switch (verdict) {
      case 'ignore':
        return;
      case 'contest':
        return this.contest(conversation, execution, record.response);
      case 'retry':
      case 'resend':
        return this.putOff(conversation, execution, verdict, outcome);
      default:
        return this.ledger.conclude(conversation, execution, { status: verdict, ...record });
    }
  }

  private async putOff(
    conversation: LockedConversation,
    execution: Execution,
    verdict: 'retry' | 'resend',
    outcome: Timed<ToolOutcome>,
  ): Promise<void> {
    const firstMs = this.settings.env.COUNTERSIGN_RETRY_SECONDS * 1000;
    const askedMs = (outcome.kind === 'not_sent' && outcome.retryAfterMs) || 0;
    const waitMs = Math.min(
      Math.max(askedMs, backoffMs(2 * execution.attempts - 1, firstMs, MINUTE_MS)),
      HOUR_MS,
    );
    const turnWaits = execution.attempts === 1 && waitMs <= TURN_WAITS_MS;
    await this.ledger.update(conversation, execution, {
      status: verdict === 'retry' ? 'queued' : 'running',
      error: recordOf(outcome).error ?? null,
      in_doubt: verdict === 'resend',
      due_at: after(conversation.now, waitMs),
      result: execution.result ?? (turnWaits ? null : this.cipher.seal(WAITING_RESULTS.queued)),
    });
  }

  private async contest(
    conversation: LockedConversation,
    execution: Execution,
    response: unknown,
  ): Promise<void> {
    const { id, project_id, conversation_id, tool } = execution;
    await this.ledger.update(conversation, execution, {
      contested: true,
      response: this.cipher.seal(response),
    });
    await openOperation(conversation.tx, {
      project_id,
      conversation_id,
      kind: 'unknown_outcome',
      subject: id,
      source: tool,
      reason: 'late_answer_contradicts_settlement',
    });
  }
}

export function auditSend({ tx, row }: LockedConversation, execution: Execution): void {
  if (row.simulated) return;
  const { id, project_id, conversation_id, tool, attempts, decision, pin } = execution;
  const details = { tool, conversation_id, attempt: attempts, decision, pin: pin?.toString('hex') };
  audit(tx, project_id, { actor: SYSTEM_ACTOR, action: 'execution.sent', subject: id, details });
}
