import { Injectable } from '@nestjs/common';
import { ConversationStore } from '../../conversations/conversation-store.js';
import type { LockedConversation } from '../../conversations/conversation.js';
import { Deliveries } from '../../delivery/deliveries.js';
import { after, MINUTE_MS } from '../../platform/time.js';
import { digestOf } from '../address.js';
import { progressOf, TEMPLATE_PART, withoutSpaces, type GraphError, type Send } from '../sends.js';
import type { Arrival } from './arrivals.js';
import type { EchoUpdate, ReceiptUpdate, WatermarkUpdate } from './update.js';

/** How far a receipt's time may lie from the start of a send that it is taken to confirm. */
const CLOCK_SKEW_MS = 10_000;
const CONFIRMED_WITHIN_MS = 2 * MINUTE_MS;

/** Receipts come in any order, and a send only moves forward. */
const MOVES_FROM: Record<ReceiptUpdate['status'], Send['status'][]> = {
  sent: ['begun'],
  refused: ['begun', 'sent'],
  delivered: ['begun', 'sent'],
  read: ['begun', 'sent', 'delivered'],
};

interface News {
  status: ReceiptUpdate['status'];
  message?: Buffer;
  error?: GraphError;
}

const conversationsIn = ({ threads }: Arrival): string[] => threads.map((thread) => thread.conversation_id);

/** Matches what Meta reports to our sends, including those whose answer is late or lost. */
@Injectable()
export class Receipts {
  constructor(
    private readonly store: ConversationStore,
    private readonly deliveries: Deliveries,
  ) {}

  /** An id that we do not know belongs to the send to this customer that began just before and has none yet. */
  async applyReceipt(arrival: Arrival, { id, status, error }: ReceiptUpdate): Promise<void> {
    const { tx, project, route, at } = arrival;
    const message = digestOf(project, route, 'message', id);
    const send = await tx.first<Send>`
      SELECT * FROM meta_sends WHERE conversation_id = ANY (${conversationsIn(arrival)}) AND (
        message_digest = ${message} OR (
          status = 'begun' AND begun_at BETWEEN ${after(at, -CONFIRMED_WITHIN_MS)} AND ${after(at, CLOCK_SKEW_MS)}
          -- A message that has been echoed without matching a send is a person's.
          AND NOT EXISTS (SELECT FROM meta_updates WHERE digest = ${digestOf(project, route, 'update', id)} AND lane IS NULL)))
      ORDER BY message_digest NULLS LAST, begun_at DESC LIMIT 1`;
    if (send) await this.apply(arrival, send, { status, message, error });
  }

  async applyWatermark(arrival: Arrival, { status }: WatermarkUpdate): Promise<void> {
    const sends = await arrival.tx.rows<Send>`
      SELECT * FROM meta_sends WHERE conversation_id = ANY (${conversationsIn(arrival)})
        AND begun_at <= ${after(arrival.at, 1)} AND status <> 'begun' AND status = ANY (${MOVES_FROM[status]})`;
    for (const send of sends) await this.apply(arrival, send, { status });
  }

  /** False for a person's message. Ours has an id that we know, or the text of a send that has none yet. */
  async claimEcho(arrival: Arrival, { id, content, isOurs = false }: EchoUpdate): Promise<boolean> {
    const { tx, project, route } = arrival;
    const message = digestOf(project, route, 'message', id);
    const text = digestOf(project, route, 'text', withoutSpaces(content.text));
    const send = await tx.first<Send>`
      SELECT * FROM meta_sends WHERE conversation_id = ANY (${conversationsIn(arrival)})
        AND (message_digest = ${message} OR (message_digest IS NULL AND text_digest = ${text}))
      ORDER BY message_digest NULLS LAST, begun_at DESC LIMIT 1`;
    if (send) await this.apply(arrival, send, { status: 'sent', message });
    return isOurs || send !== undefined;
  }

  private async apply({ tx }: Arrival, send: Send, { status, message, error }: News): Promise<void> {
    const work = async (conversation: LockedConversation): Promise<void> => {
      const moved = await tx.first`
        UPDATE meta_sends SET status = ${status}, error = ${error}, message_digest = coalesce(message_digest, ${message})
        WHERE id = ${send.id} AND status = ANY (${MOVES_FROM[status]}) AND coalesce(message_digest = ${message}, true)
        RETURNING 1`;
      if (!moved) return;
      if (send.part === TEMPLATE_PART) return this.afterTemplate(conversation, send, status);
      // The sender decides what follows from a failure, and goes on after a part that it was waiting for.
      if (status === 'refused' || send.status === 'begun')
        return this.deliveries.resume(conversation, send.delivery_id);

      const parts = await tx.rows<Send>`
        SELECT status FROM meta_sends WHERE delivery_id = ${send.delivery_id} AND part <> ${TEMPLATE_PART} AND status <> 'failed'`;
      await this.deliveries.advance(conversation, send.delivery_id, progressOf(parts));
    };
    await this.store.change(send.conversation_id, work, tx);
  }

  /** A template's progress is not the reply's. Its failure matters only while the reply still waits. */
  private async afterTemplate(
    conversation: LockedConversation,
    { delivery_id: id }: Send,
    status: News['status'],
  ): Promise<void> {
    if (status !== 'refused') return;
    const waits = await conversation.tx
      .first`SELECT FROM deliveries WHERE id = ${id} AND status IN ('held', 'pending')`;
    if (waits) await this.deliveries.resume(conversation, id);
  }
}
