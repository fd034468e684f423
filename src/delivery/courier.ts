import { Injectable } from '@nestjs/common';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { Conversation, LockedConversation } from '../conversations/conversation.js';
import { Outbox } from '../conversations/outbox.js';
import { closeBrokenCredentials, openBrokenCredentials } from '../operations/credentials.js';
import { closeOperation, openOperation } from '../operations/operation-log.js';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { ChannelSenders, type OutgoingReply, type PushChannel } from './channel-senders.js';
import type { Delivery } from './delivery.entity.js';
import { lastingFailure, nextAttemptAt, type SendFailure, type SendResult } from './send-result.js';

function pushChannelOf({ channel }: Conversation): PushChannel | undefined {
  return channel?.type === 'api' ? undefined : channel;
}

/** Makes one attempt at a reply and records what follows from it. The workflow does the waiting in between. */
@Injectable()
export class Courier {
  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly store: ConversationStore,
    private readonly outbox: Outbox,
    private readonly senders: ChannelSenders,
  ) {}

  async deliver(conversationId: string, id: string): Promise<void> {
    const conversation = await this.store.find(conversationId);
    // A repeat of this step finds the reply sent or put off. One that a person has just retried may go first.
    const due = await this.db.first<{ content: Sealed<{ text: string }> }>`
      SELECT content FROM deliveries d JOIN entries USING (conversation_id, seq)
      WHERE d.id = ${id} AND status = 'pending' AND due_at <= now() AND NOT EXISTS (
        SELECT FROM deliveries WHERE conversation_id = d.conversation_id AND seq < d.seq AND status = 'pending')`;
    if (!conversation || !due) return;

    const result = await this.send({ id, conversation, text: this.cipher.open(due.content).text });
    await this.store.change(conversationId, (locked) =>
      result.kind === 'sent' ? this.recordSent(locked, id) : this.recordFailure(locked, id, result),
    );
  }

  async abandon(conversationId: string, id: string): Promise<void> {
    await this.store.change(conversationId, (locked) =>
      this.recordFailure(locked, id, lastingFailure('internal_error')),
    );
  }

  private async send(reply: OutgoingReply): Promise<SendResult> {
    const channel = pushChannelOf(reply.conversation);
    return channel ? this.senders.send(channel, reply) : lastingFailure('channel_removed');
  }

  private async recordSent(conversation: LockedConversation, id: string): Promise<void> {
    const { tx, project, row } = conversation;
    await tx.run`UPDATE deliveries SET status = 'delivered', error = NULL, due_at = NULL, wake_at = NULL WHERE id = ${id}`;
    // A paused worker's answer can come after another has given the reply up.
    await closeOperation(tx, { project_id: project.id, kind: 'failed_reply', subject: id });
    await closeBrokenCredentials(tx, project.id, `channels/${row.channel}`);
  }

  private async recordFailure(
    conversation: LockedConversation,
    id: string,
    failure: SendFailure,
  ): Promise<void> {
    const { tx, project, row, now } = conversation;
    const delivery = await tx.first<Pick<Delivery, 'attempts'>>`
      UPDATE deliveries SET attempts = attempts + 1, error = ${failure.code}
      WHERE id = ${id} AND status = 'pending' RETURNING attempts`;
    if (!delivery) return;

    if (failure.badCredentials)
      await openBrokenCredentials(tx, project.id, `channels/${row.channel}`, failure.code);

    const dueAt = nextAttemptAt(now, failure, {
      attempts: delivery.attempts,
      maxAttempts: pushChannelOf(conversation)?.max_attempts ?? 1,
      firstWaitMs: this.settings.env.COUNTERSIGN_RETRY_SECONDS * 1000,
    });
    if (dueAt) {
      // The replies behind it wait too, so the outbox must not take them for overdue.
      await tx.run`
        UPDATE deliveries SET due_at = CASE WHEN id = ${id} THEN ${dueAt} ELSE due_at END, wake_at = ${this.outbox.wakeAt(dueAt)}
        WHERE conversation_id = ${row.id} AND status = 'pending'`;
      return;
    }
    await tx.run`UPDATE deliveries SET status = 'failed', due_at = NULL, wake_at = NULL WHERE id = ${id}`;
    await openOperation(tx, {
      project_id: project.id,
      kind: 'failed_reply',
      subject: id,
      conversation_id: row.id,
      source: row.channel,
      reason: failure.code,
    });
    conversation.announce({ kind: 'reply.failed', replyId: id, reason: failure.code });
  }
}
