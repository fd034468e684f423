import { Injectable } from '@nestjs/common';
import { replyRetried, wake } from '../../workflows/contract.js';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { ConversationEvent, LockedConversation } from '../conversations/conversation.js';
import { Outbox } from '../conversations/outbox.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { Delivery, PROGRESS, STUCK_STATUSES, type Progress } from './delivery.entity.js';
import { closeReplyItems } from './reply-items.js';

/** Puts replies on the workflow's agenda: when they are written, when a person retries one, and on news from the channel. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
    private readonly outbox: Outbox,
  ) {}

  /** A reply whose channel has been deleted is queued too, so that it ends in Operations and not in silence. */
  async queue(conversation: LockedConversation, event: ConversationEvent): Promise<void> {
    if ((event.kind !== 'assistant' && event.kind !== 'human') || conversation.channel?.type === 'api')
      return;
    if (event.kind === 'human' && event.content.echoed) return;
    const { tx, id, project, now } = conversation;
    await tx.run`
      INSERT INTO deliveries (id, project_id, conversation_id, seq, status, attempts, due_at, wake_at)
      VALUES (${event.id}, ${project.id}, ${id}, ${event.seq}, 'pending', 0, ${now}, ${this.outbox.wakeAt(now)})`;
    // The step that stores a model's reply tells the workflow itself, which saves a round trip.
    const isFromModel = event.kind === 'assistant' && event.content.message !== undefined;
    if (!isFromModel) this.outbox.signalAfterCommit(conversation, wake);
  }

  /** Has the channel's sender look at the reply again at once, whatever had become of it. */
  async resume(conversation: LockedConversation, id: string): Promise<void> {
    const { tx, now } = conversation;
    await tx.run`
      UPDATE deliveries SET status = 'pending', news = news + 1, due_at = ${now}, wake_at = ${this.outbox.wakeAt(now)}
      WHERE id = ${id}`;
    await closeReplyItems(conversation, id);
    this.outbox.signalAfterCommit(conversation, wake);
  }

  /** A reply that is still being sent learns of its progress from its sender. */
  async advance({ tx }: LockedConversation, id: string, progress: Progress): Promise<void> {
    const earlier = PROGRESS.slice(0, PROGRESS.indexOf(progress));
    await tx.run`
      UPDATE deliveries SET news = news + 1, status = CASE WHEN status = ANY (${earlier}) THEN ${progress} ELSE status END
      WHERE id = ${id}`;
  }

  /** Only the stored text is sent again: neither the model nor any tool runs. */
  async retry(caller: Caller, id: string): Promise<void> {
    const delivery = await this.db.manager.findOneBy(Delivery, { id, project_id: caller.project.id });
    if (!delivery) throw Problem.notFound('reply');

    await this.store.changeFor(caller, delivery.conversation_id, async (conversation) => {
      const { tx, project, now } = conversation;
      const reopened = await tx.first`
        UPDATE deliveries SET status = 'pending', attempts = 0, retried_at = ${now}, due_at = ${now}, wake_at = ${this.outbox.wakeAt(now)}
        WHERE id = ${id} AND status = ANY (${STUCK_STATUSES}) RETURNING 1`;
      if (!reopened) throw Problem.conflict('not_failed', 'Only a reply that has failed can be retried.');
      await closeReplyItems(conversation, id);
      const details = { conversation_id: conversation.id };
      audit(tx, project.id, { actor: caller.keyId, action: 'reply.retried', subject: id, details });
      this.outbox.signalAfterCommit(conversation, replyRetried, id);
    });
  }
}
