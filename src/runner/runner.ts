import { Injectable } from '@nestjs/common';
import type { ToolReport } from '../../workflows/contract.js';
import { Approvals } from '../approvals/approvals.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { Conversation, LockedConversation } from '../conversations/conversation.js';
import { neededPerson, type Execution } from '../executions/execution.entity.js';
import { Ledger, type Conclusion } from '../executions/ledger.js';
import { isOpen } from '../executions/lifecycle.js';
import type { LocalOutcome, LocalTool, ToolCall } from '../executions/tool.js';
import { Toolbox } from '../executions/toolbox.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { after } from '../platform/time.js';
import { attempt, recordOf } from './attempt.js';
import { Clearance, TAKEN_OVER } from './clearance.js';
import { groundsChanged, isRefusal, pinOf, propose, screen, type Candidate } from './proposal.js';
import { ReadSpeeds } from './read-speeds.js';
import { MAX_ATTEMPTS } from './write-outcomes.js';
import { auditSend, WriteSender, type Ticket } from './write-sender.js';

interface Loaded {
  conversation: Conversation;
  execution: Execution;
}

/** Moves one execution forward from whatever state it is found in, which is what makes a repeat harmless. */
@Injectable()
export class Runner {
  private readonly inFlight = new Map<string, Promise<ToolReport>>();

  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly store: ConversationStore,
    private readonly toolbox: Toolbox,
    private readonly ledger: Ledger,
    private readonly approvals: Approvals,
    private readonly clearance: Clearance,
    private readonly sender: WriteSender,
    private readonly speeds: ReadSpeeds,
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

  private async advance(conversationId: string, executionId: string): Promise<ToolReport> {
    const before = await this.load(conversationId, executionId);
    if (!before) return { runs: 0 };
    const { status, effect } = before.execution;

    if (status === 'pending_approval')
      await this.locked(before, (c, execution) => this.approvals.keepSchedule(c, execution));
    else if (status === 'queued') await this.start(before);
    else if (status === 'running' && effect === 'write') await this.recover(before);
    else if (status === 'running' && (await this.read(before))) return { runs: runsOf(before) };

    const now = await this.load(conversationId, executionId);
    return now
      ? reportOn(now, now.conversation.row.last_seq > before.conversation.row.last_seq)
      : { runs: 0 };
  }

  private async start(loaded: Loaded): Promise<void> {
    const proposal = await propose(this.toolbox, loaded.conversation, this.candidate(loaded));
    const lockRequestedAt = performance.now();
    const ticket = await this.locked(loaded, async (conversation, execution): Promise<Ticket | undefined> => {
      if (groundsChanged(loaded.conversation, conversation) || !isDue(conversation, execution))
        return undefined;
      const cleared = await this.clearance.clear(conversation, execution, proposal);
      if (!cleared) return undefined;

      const { tool, call } = cleared;
      if (tool.effect === 'write' && 'run' in tool)
        return this.sender.claim(conversation, execution, { tool, call }, lockRequestedAt);
      // A read is picked up as running by the next step.
      await this.ledger.update(conversation, execution, {
        status: 'running',
        error: null,
        attempts: 1,
        started_at: conversation.now,
      });
      if (tool.effect === 'write') auditSend(conversation, execution);
      if ('commit' in tool) await this.commit(conversation, execution, tool, call);
      return undefined;
    });
    if (ticket) await this.sender.send(ticket);
  }

  /** A write found running has lost its worker, or awaits a resend. It may have landed. */
  private async recover(loaded: Loaded): Promise<void> {
    const lockRequestedAt = performance.now();
    const ticket = await this.locked(loaded, async (conversation, execution) => {
      if (!isDue(conversation, execution)) return undefined;
      const resend = this.sameRequestAgain({ conversation, execution });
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
  private sameRequestAgain(loaded: Loaded): Pick<Ticket, 'tool' | 'call'> | undefined {
    const { conversation, execution } = loaded;
    const screened = screen(this.toolbox, conversation, this.candidate(loaded));
    if (
      isRefusal(screened) ||
      conversation.project.settings.writes_paused ||
      execution.attempts >= MAX_ATTEMPTS
    )
      return undefined;
    const { tool, call } = screened;
    if (!('run' in tool) || !tool.resendWindowSeconds || !execution.started_at) return undefined;
    const keyIsRemembered = conversation.now < after(execution.started_at, tool.resendWindowSeconds * 1000);
    const isSame = execution.pin?.equals(
      pinOf(conversation, screened, this.cipher.open(execution.request).prepared),
    );
    return keyIsRemembered && isSame ? { tool, call } : undefined;
  }

  /** Resolves to true when the read ended in the usual way: with a result for the turn that waits for it. */
  private async read(loaded: Loaded): Promise<boolean> {
    const { conversation, execution } = loaded;
    const fail = async (conclusion: Omit<Conclusion, 'status'>): Promise<false> => {
      await this.locked(loaded, (c, e) => this.ledger.conclude(c, e, { ...conclusion, status: 'failed' }));
      return false;
    };
    const screened = screen(this.toolbox, conversation, this.candidate(loaded));
    if (isRefusal(screened)) return fail({ error: screened.code, text: screened.text });
    if (!conversation.owesTurn && !neededPerson(execution)) return fail(TAKEN_OVER);
    const { tool, call } = screened;
    if (!execution.pin?.equals(pinOf(conversation, screened, this.cipher.open(execution.request).prepared))) {
      return fail({ error: 'stale', text: 'The tool changed after the call was made. Call it again.' });
    }

    if ('commit' in tool) {
      await this.locked(loaded, (c, e) => this.commit(c, e, tool, call));
      this.speeds.observe(execution, 0);
      return false;
    }
    const outcome = await attempt(tool, call);
    const record = recordOf(outcome);
    this.speeds.observe(execution, outcome.durationMs);
    if (outcome.kind !== 'succeeded') return fail(record);
    if (execution.result === null) await this.ledger.recordRead(this.db, execution.id, record);
    else await this.locked(loaded, (c, e) => this.ledger.conclude(c, e, { ...record, status: 'succeeded' }));
    return execution.result === null;
  }

  private async commit(
    conversation: LockedConversation,
    execution: Execution,
    tool: LocalTool,
    call: ToolCall,
  ): Promise<void> {
    const startedAt = performance.now();
    const outcome: LocalOutcome = await tool.commit(call, conversation);
    await this.ledger.conclude(conversation, execution, {
      status: outcome.kind,
      ...recordOf({ ...outcome, durationMs: Math.round(performance.now() - startedAt) }),
      told: execution.result === null || outcome.told,
    });
  }

  /** Ends a call that keeps hitting a fault of ours, so that its turn can go on. */
  async abandon(conversationId: string, executionId: string, text: string): Promise<void> {
    const loaded = await this.load(conversationId, executionId);
    if (!loaded) return;
    const { status: from, effect } = loaded.execution;
    if (from !== 'queued' && from !== 'running') return;
    const status = from === 'queued' ? 'blocked' : effect === 'write' ? 'unknown' : 'failed';
    await this.locked(loaded, (c, e) =>
      this.ledger.conclude(c, e, { status, error: 'internal_error', text }),
    );
  }

  /** Does the work under lock, unless someone else has moved the execution on since it was loaded. */
  private async locked<Result>(
    { conversation, execution: seen }: Loaded,
    work: (conversation: LockedConversation, execution: Execution) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.store.change(conversation.id, async (current) => {
      const execution = await this.ledger.lock(current, seen.id);
      return execution.status === seen.status ? work(current, execution) : undefined;
    });
  }

  private async load(conversationId: string, executionId: string): Promise<Loaded | undefined> {
    const [conversation, execution] = await Promise.all([
      this.store.find(conversationId),
      this.ledger.find(this.db, executionId),
    ]);
    return conversation && execution && { conversation, execution };
  }

  private candidate({ execution: { id, tool, request, scenario } }: Loaded): Candidate {
    return { executionId: id, name: tool, arguments: this.cipher.open(request).arguments, scenario };
  }
}

function isDue({ now }: Conversation, { due_at }: Execution): boolean {
  return !due_at || due_at <= now;
}

function runsOf({ conversation, execution }: Loaded): number {
  return new Map(Object.entries(conversation.row.tool_runs)).get(execution.tool) ?? 0;
}

function reportOn(loaded: Loaded, hasNewEntries: boolean): ToolReport {
  const { conversation, execution } = loaded;
  const runs = runsOf(loaded);
  if (execution.result === null)
    return { runs, retryInMs: Math.max(Number(execution.due_at) - Number(conversation.now), 1) };
  return {
    runs,
    ...((hasNewEntries || isOpen(execution.status)) && { agendaChanged: true }),
    ...(!conversation.owesTurn && { endsTurn: true }),
  };
}
