import { Injectable } from '@nestjs/common';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { Conversation, LockedConversation } from '../conversations/conversation.js';
import type { Execution } from '../executions/execution.entity.js';
import { Ledger, type Conclusion } from '../executions/ledger.js';
import type { LocalTool, Refusal, ToolCall } from '../executions/tool.js';
import { Toolbox } from '../executions/toolbox.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { recordOf } from './attempt.js';
import {
  isRefusal,
  pinOf,
  propose,
  screen,
  STALE,
  type Candidate,
  type Proposal,
  type Screened,
} from './proposal.js';

/** An execution with its conversation, as read at one moment. */
export interface StoredCall {
  conversation: Conversation;
  execution: Execution;
}

export function isDue({ now }: Conversation, { due_at }: Execution): boolean {
  return !due_at || due_at <= now;
}

/** The ways in which the runner gets hold of a stored call. */
@Injectable()
export class Calls {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly store: ConversationStore,
    private readonly toolbox: Toolbox,
    private readonly ledger: Ledger,
  ) {}

  async load(conversationId: string, executionId: string): Promise<StoredCall | undefined> {
    const [conversation, execution] = await Promise.all([
      this.store.find(conversationId),
      this.ledger.find(this.db, executionId),
    ]);
    return conversation && execution && { conversation, execution };
  }

  /** Does the work under lock, unless someone else has moved the execution on since it was loaded. */
  async change<Result>(
    { conversation, execution: seen }: StoredCall,
    work: (conversation: LockedConversation, execution: Execution) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.store.change(conversation.id, async (current) => {
      const execution = await this.ledger.lock(current, seen.id);
      return execution.status === seen.status ? work(current, execution) : undefined;
    });
  }

  async conclude(call: StoredCall, conclusion: Conclusion): Promise<void> {
    await this.change(call, (conversation, execution) =>
      this.ledger.conclude(conversation, execution, conclusion),
    );
  }

  /** Runs a built-in tool, whose changes commit together with its execution. */
  async commit(
    conversation: LockedConversation,
    execution: Execution,
    tool: LocalTool,
    call: ToolCall,
  ): Promise<void> {
    const startedAt = performance.now();
    const outcome = await tool.commit(call, conversation);
    await this.ledger.conclude(conversation, execution, {
      status: outcome.kind,
      ...recordOf({ ...outcome, durationMs: Math.round(performance.now() - startedAt) }),
      told: execution.result === null || outcome.told,
    });
  }

  /** Proposes the call afresh, `prepare` included. */
  async proposeAgain({ conversation, execution }: StoredCall): Promise<Proposal | Refusal> {
    return propose(this.toolbox, conversation, this.candidate(execution));
  }

  /** The call, if it is still allowed and would still be the very same request. Needs no network. */
  unchanged({ conversation, execution }: StoredCall): Screened | Refusal {
    const screened = screen(this.toolbox, conversation, this.candidate(execution));
    if (isRefusal(screened)) return screened;
    const { prepared } = this.cipher.open(execution.request);
    const isSame = execution.pin?.equals(pinOf(conversation, screened, prepared));
    return isSame ? { ...screened, call: { ...screened.call, prepared } } : STALE;
  }

  private candidate({ id, tool, request, scenario }: Execution): Candidate {
    return { executionId: id, name: tool, arguments: this.cipher.open(request).arguments, scenario };
  }
}
