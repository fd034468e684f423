import { Injectable } from '@nestjs/common';
import { wake } from '../../workflows/contract.js';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { ConversationStatus } from '../conversations/conversation.entity.js';
import type { LockedConversation } from '../conversations/conversation.js';
import type { ConversationView, MessageView } from '../conversations/conversation.schema.js';
import { Conversations } from '../conversations/conversations.js';
import { Outbox } from '../conversations/outbox.js';
import { messageView } from '../conversations/timeline.js';
import { Idempotency, type RequestKey } from '../idempotency/idempotency.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';
import { Problem } from '../platform/http/problem.js';

const STATUS_AFTER = {
  takeover: 'human',
  handback: 'active',
  resolve: 'resolved',
} as const satisfies Record<string, ConversationStatus>;
export type Move = keyof typeof STATUS_AFTER;

const AUDITED_AS = { takeover: 'taken_over', handback: 'handed_back', resolve: 'resolved' };

/** What a person on the support team can do with a conversation. A move that is already made changes nothing. */
@Injectable()
export class Moves {
  constructor(
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly store: ConversationStore,
    private readonly conversations: Conversations,
    private readonly outbox: Outbox,
  ) {}

  async make(caller: Caller, id: string, move: Move): Promise<ConversationView> {
    return this.change(caller, id, (conversation) => {
      this.move(caller, conversation, move);
      return this.conversations.view(conversation);
    });
  }

  /** Replying takes the conversation over, so that the customer never hears two voices at once. */
  async reply(caller: Caller, id: string, text: string, key?: RequestKey): Promise<MessageView> {
    const work = (conversation: LockedConversation): MessageView => {
      this.move(caller, conversation, 'takeover');
      const entry = conversation.replyAsPerson(text, caller.name);
      record(caller, conversation, 'replied', { message_id: entry.id });
      return messageView(id, entry);
    };
    return this.db.transaction((tx) =>
      this.idempotency.inTransaction(tx, key, () => this.change(caller, id, work, tx)),
    );
  }

  private move(caller: Caller, conversation: LockedConversation, move: Move): void {
    const status = STATUS_AFTER[move];
    if (conversation.row.status === status) return;
    if (!conversation.canBecome(status))
      throw Problem.conflict(
        'conversation_resolved',
        'This conversation is resolved. The next message starts a new one.',
      );
    conversation.become(status, move);
    if (move === 'resolve') conversation.endTurn();
    record(caller, conversation, AUDITED_AS[move]);
  }

  /** Wakes the workflow when it gains or loses work: a turn or an approval's timer. */
  private change<Result>(
    caller: Caller,
    id: string,
    work: (conversation: LockedConversation) => Result,
    tx?: Transaction,
  ): Promise<Result> {
    const workAndWake = (conversation: LockedConversation): Result => {
      const hadWork = hasWork(conversation);
      const result = work(conversation);
      if (conversation.entries.length > 0 && (hadWork || hasWork(conversation)))
        this.outbox.signalAfterCommit(conversation, wake);
      return result;
    };
    return this.store.changeFor(caller, id, workAndWake, tx);
  }
}

function hasWork({ owesTurn, row }: LockedConversation): boolean {
  return owesTurn || row.pending_approvals.length > 0;
}

function record(
  { project, keyId }: Caller,
  { tx, id }: LockedConversation,
  action: string,
  details?: Record<string, unknown>,
): void {
  audit(tx, project.id, { actor: keyId, action: `conversation.${action}`, subject: id, details });
}
