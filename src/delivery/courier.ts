import { Injectable } from '@nestjs/common';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { Conversation, LockedConversation } from '../conversations/conversation.js';
import { Outbox } from '../conversations/outbox.js';
import { closeBrokenCredentials, openBrokenCredentials } from '../operations/credentials.js';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { ChannelSenders, type OutgoingReply, type PushChannel } from './channel-senders.js';
import type { Delivery, StuckStatus } from './delivery.entity.js';
import { closeReplyItems, openReplyItem } from './reply-items.js';
import { lastingFailure, nextAttemptAt, type ReplyResult, type SendFailure } from './send-result.js';

type Due = Pick<Delivery, 'attempts' | 'news' | 'retried_at'> & { content: Sealed<{ text: string }> };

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
    const due = await this.db.first<Due>`
      SELECT content, attempts, news, retried_at FROM deliveries d JOIN entries USING (conversation_id, seq)
      WHERE d.id = ${id} AND status = 'pending' AND due_at <= now() AND NOT EXISTS (
        SELECT FROM deliveries WHERE conversation_id = d.conversation_id AND seq < d.seq AND status = 'pending')`;
    if (!conversation || !due) return;

    const { text } = this.cipher.open(due.content);
    const result = await this.send({
      id,
      conversation,
      text,
      attempts: due.attempts,
      retriedAt: due.retried_at,
    });
    await this.store.change(conversationId, async (locked) => {
      if (result.kind === 'failed') return this.recordFailure(locked, id, result);
      // After news from the channel the reply stays due, and the next attempt takes it into account.
      const isCurrent = await locked.tx.first`SELECT FROM deliveries WHERE id = ${id} AND news = ${due.news}`;
      if (isCurrent) await this.record(locked, id, result);
    });
  }

  async abandon(conversationId: string, id: string): Promise<void> {
    await this.store.change(conversationId, (locked) =>
      this.recordFailure(locked, id, lastingFailure('internal_error')),
    );
  }

  private async send(reply: OutgoingReply): Promise<ReplyResult> {
    const channel = pushChannelOf(reply.conversation);
    return channel ? this.senders.send(channel, reply) : lastingFailure('channel_removed');
  }

  private async record(
    conversation: LockedConversation,
    id: string,
    result: Exclude<ReplyResult, SendFailure>,
  ): Promise<void> {
    const { tx, project, row } = conversation;
    if (result.kind === 'waiting') return this.putOff(conversation, id, result.until);
    if (result.kind !== 'sent') return this.setAside(conversation, id, result.kind, result.code);

    await tx.run`
      UPDATE deliveries SET status = ${result.progress ?? 'delivered'}, error = NULL, due_at = NULL, wake_at = NULL WHERE id = ${id}`;
    // A paused worker's answer can come after another has given the reply up.
    await closeReplyItems(conversation, id);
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
    await (dueAt
      ? this.putOff(conversation, id, dueAt)
      : this.setAside(conversation, id, 'failed', failure.code));
  }

  private async putOff({ tx, row }: LockedConversation, id: string, dueAt: Date): Promise<void> {
    // The replies behind it wait too, so the outbox must not take them for overdue.
    await tx.run`
      UPDATE deliveries SET due_at = CASE WHEN id = ${id} THEN ${dueAt} ELSE due_at END, wake_at = ${this.outbox.wakeAt(dueAt)}
      WHERE conversation_id = ${row.id} AND status = 'pending'`;
  }

  private async setAside(
    conversation: LockedConversation,
    id: string,
    status: StuckStatus,
    reason: string,
  ): Promise<void> {
    const wasPending = await conversation.tx.first`
      UPDATE deliveries SET status = ${status}, error = ${reason}, due_at = NULL, wake_at = NULL
      WHERE id = ${id} AND status = 'pending' RETURNING 1`;
    if (!wasPending) return;
    await openReplyItem(conversation, id, status, reason);
    conversation.announce({ kind: 'reply.failed', replyId: id, reason });
  }
}
