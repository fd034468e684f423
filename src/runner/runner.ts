import { Injectable } from '@nestjs/common';
import type { ToolReport } from '../../workflows/contract.js';
import { Approvals } from '../approvals/approvals.js';
import { Ledger } from '../executions/ledger.js';
import { isOpen } from '../executions/lifecycle.js';
import { traced } from '../platform/telemetry/tracing.js';
import { after } from '../platform/time.js';
import { TOOL_BROKE } from './attempt.js';
import { Calls, isDue, type StoredCall } from './calls.js';
import { Clearance } from './clearance.js';
import { groundsChanged, isRefusal } from './proposal.js';
import { Reads } from './reads.js';
import { MAX_ATTEMPTS } from './write-outcomes.js';
import { auditSend, WriteSender, type Ticket } from './write-sender.js';

/** Moves one execution forward from whatever state it is found in, which is what makes a repeat harmless. */
@Injectable()
export class Runner {
  private readonly inFlight = new Map<string, Promise<ToolReport>>();

  constructor(
    private readonly calls: Calls,
    private readonly ledger: Ledger,
    private readonly approvals: Approvals,
    private readonly clearance: Clearance,
    private readonly reads: Reads,
    private readonly sender: WriteSender,
  ) {}

  /** A repeat that reaches the same process waits for the first, rather than doubt a write that is on its way. */
  async run(conversationId: string, executionId: string): Promise<ToolReport> {
    let running = this.inFlight.get(executionId);
    if (!running) {
      running = this.advance(conversationId, executionId).finally(() => this.inFlight.delete(executionId));
      this.inFlight.set(executionId, running);
    }
    return running;
  }

  /** Ends a call that keeps hitting a fault of ours, so that its turn can go on. */
  async abandon(conversationId: string, executionId: string): Promise<void> {
    const call = await this.calls.load(conversationId, executionId);
    const from = call?.execution.status;
    if (!call || (from !== 'queued' && from !== 'running')) return;
    const ifStarted = call.execution.effect === 'write' ? 'unknown' : 'failed';
    await this.calls.conclude(call, {
      status: from === 'queued' ? 'blocked' : ifStarted,
      error: TOOL_BROKE.code,
      text: TOOL_BROKE.text,
    });
  }

  private async advance(conversationId: string, executionId: string): Promise<ToolReport> {
    const before = await this.calls.load(conversationId, executionId);
    if (!before) return { runs: 0 };
    const { conversation, execution } = before;
    const ids = { conversation_id: conversationId, execution_id: executionId };
    return traced(
      `tool ${execution.tool}`,
      conversation.row.trace_parent,
      () => this.move(before),
      () => ids,
    );
  }

  private async move(before: StoredCall): Promise<ToolReport> {
    switch (before.execution.status) {
      case 'pending_approval':
        await this.calls.change(before, (conversation, execution) =>
          this.approvals.keepSchedule(conversation, execution),
        );
        break;
      case 'queued':
        await this.start(before);
        break;
      case 'running':
        if (before.execution.effect === 'write') await this.recover(before);
        else if (await this.reads.run(before)) return { runs: runsOf(before) };
        break;
      default:
        // An earlier run of this step got further than it could report.
        return reportOn(before, true);
    }
    const now = await this.calls.load(before.conversation.id, before.execution.id);
    return now
      ? reportOn(now, now.conversation.row.last_seq > before.conversation.row.last_seq)
      : { runs: 0 };
  }

  private async start(stored: StoredCall): Promise<void> {
    const proposal = await this.calls.proposeAgain(stored);
    const lockRequestedAt = performance.now();
    const ticket = await this.calls.change(stored, async (conversation, execution) => {
      if (groundsChanged(stored.conversation, conversation) || !isDue(conversation, execution))
        return undefined;
      const cleared = await this.clearance.clear(conversation, execution, proposal);
      if (!cleared) return undefined;

      const { tool, call } = cleared;
      if (tool.effect === 'write' && 'run' in tool)
        return this.sender.claim(conversation, execution, { tool, call }, lockRequestedAt);
      // An approved read is left running, and the next step picks it up.
      await this.ledger.update(conversation, execution, {
        status: 'running',
        error: null,
        attempts: 1,
        started_at: conversation.now,
      });
      if (tool.effect === 'write') auditSend(conversation, execution);
      if ('commit' in tool) await this.calls.commit(conversation, execution, tool, call);
      return undefined;
    });
    if (ticket) await this.sender.send(ticket);
  }

  /** A write found running has lost its worker, or awaits a resend. It may have landed. */
  private async recover(stored: StoredCall): Promise<void> {
    const lockRequestedAt = performance.now();
    const ticket = await this.calls.change(stored, async (conversation, execution) => {
      if (!isDue(conversation, execution)) return undefined;
      const resend = this.resendable({ conversation, execution });
      if (resend) return this.sender.claim(conversation, execution, resend, lockRequestedAt);
      await this.ledger.conclude(conversation, execution, {
        status: 'unknown',
        error: execution.error ?? 'worker_lost',
      });
      return undefined;
    });
    if (ticket) await this.sender.send(ticket);
  }

  /** Only the very same request, to a receiver that still remembers its key. */
  private resendable(stored: StoredCall): Pick<Ticket, 'tool' | 'call'> | undefined {
    const { project, now } = stored.conversation;
    const { attempts, started_at } = stored.execution;
    const screened = this.calls.unchanged(stored);
    if (isRefusal(screened) || project.settings.writes_paused || attempts >= MAX_ATTEMPTS) return undefined;
    const { tool, call } = screened;
    if (!('run' in tool) || !tool.resendWindowSeconds || !started_at) return undefined;
    return now < after(started_at, tool.resendWindowSeconds * 1000) ? { tool, call } : undefined;
  }
}

function runsOf({ conversation, execution }: StoredCall): number {
  return new Map(Object.entries(conversation.row.tool_runs)).get(execution.tool) ?? 0;
}

function reportOn(stored: StoredCall, hasNewEntries: boolean): ToolReport {
  const { conversation, execution } = stored;
  const runs = runsOf(stored);
  if (execution.result === null)
    return { runs, retryInMs: Math.max(Number(execution.due_at) - Number(conversation.now), 1) };
  return {
    runs,
    ...((hasNewEntries || isOpen(execution.status)) && { agendaChanged: true }),
    ...(!conversation.owesTurn && { endsTurn: true }),
  };
}
