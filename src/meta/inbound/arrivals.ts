import { Injectable } from '@nestjs/common';
import { wake } from '../../../workflows/contract.js';
import { audit, SYSTEM_ACTOR } from '../../audit/audit-trail.js';
import type { MetaChannel } from '../../channels/meta-channel.js';
import type { ProjectConfig } from '../../configuration/project-config.js';
import { ConversationStore } from '../../conversations/conversation-store.js';
import type { LockedConversation } from '../../conversations/conversation.js';
import { Outbox } from '../../conversations/outbox.js';
import type { Customer } from '../../customers/customer.js';
import { Customers, standInFor } from '../../customers/customers.js';
import { Deliveries } from '../../delivery/deliveries.js';
import type { Transaction } from '../../platform/database/sql.js';
import { after } from '../../platform/time.js';
import { accountName, type Account } from '../address.js';
import { Threads, type Thread } from '../threads.js';
import type { EchoUpdate, MessageUpdate } from './update.js';

const APPS = { whatsapp: 'WhatsApp Business app', facebook: 'Page inbox', instagram: 'Instagram app' };

/** The channel that an update came in on. */
export type Route = Account & Pick<MetaChannel, 'agent' | 'quiet_seconds'> & { slug: string };

/** The transaction in which one update is handled. It has locked the customer's threads. */
export interface Arrival {
  tx: Transaction;
  project: ProjectConfig;
  route: Route;
  /** Newest first. */
  threads: Thread[];
  /** By Meta's clock, but never in our future. */
  at: Date;
}

/** Puts what was written on a channel into the customer's open conversation, or else into a new one. */
@Injectable()
export class Arrivals {
  constructor(
    private readonly customers: Customers,
    private readonly store: ConversationStore,
    private readonly outbox: Outbox,
    private readonly deliveries: Deliveries,
    private readonly threads: Threads,
  ) {}

  /** It asks for no model: without one the turn ends in the fallback message and a handoff, and nothing is lost. */
  async hear(arrival: Arrival, message: MessageUpdate): Promise<void> {
    const { tx, route, threads, at } = arrival;
    const { text, attachments } = message.content;
    const id = await this.inOpenConversation(arrival, message, (conversation) => {
      conversation.hear(text, { attachments, late: at < (threads[0]?.last_message_at ?? at) });
      if (!conversation.owesTurn) return;
      // A turn that is waiting for the model's provider keeps its later time.
      const quietUntil = after(conversation.now, route.quiet_seconds * 1000);
      if (quietUntil > (conversation.row.turn_due_at ?? conversation.now))
        conversation.row.turn_due_at = quietUntil;
      this.outbox.signalAfterCommit(conversation, wake);
    });

    const reopened = await this.threads.openWindow(
      tx,
      [id, ...threads.map((thread) => thread.conversation_id)],
      at,
    );
    if (threads.length > 0 && reopened.length > 0) await this.releaseHeldReplies(tx, reopened);
  }

  /** A person has written to the customer from the business's own app. */
  async takeOver(arrival: Arrival, echo: EchoUpdate): Promise<void> {
    const { tx, project, route } = arrival;
    const { text, attachments } = echo.content;
    await this.inOpenConversation(arrival, echo, (conversation) => {
      if (conversation.canBecome('human')) {
        conversation.become('human', 'takeover');
        const details = { channel: route.slug };
        audit(tx, project.id, {
          actor: SYSTEM_ACTOR,
          action: 'conversation.taken_over',
          subject: conversation.id,
          details,
        });
        this.outbox.signalAfterCommit(conversation, wake);
      }
      conversation.replyAsPerson(text, APPS[route.type], { attachments, echoed: true });
    });
  }

  private async inOpenConversation(
    arrival: Arrival,
    update: MessageUpdate | EchoUpdate,
    work: (conversation: LockedConversation) => void,
  ): Promise<string> {
    const {
      tx,
      project,
      route,
      threads: [newest],
    } = arrival;
    const enter = async (conversation: LockedConversation): Promise<string> => {
      await this.threads.save(conversation, route, update.address, newest);
      work(conversation);
      return conversation.id;
    };
    const start = (customer: Customer): Promise<string> =>
      this.store.create(
        tx,
        { project, customer, agent: route.agent, channel: route.slug, metadata: {} },
        enter,
      );
    const goOnFrom = async (conversation: LockedConversation): Promise<string> => {
      const { row } = conversation;
      if (row.status !== 'resolved' && row.channel === route.slug) return enter(conversation);
      const successor = await start(conversation.customer);
      row.successor_id ??= successor;
      return successor;
    };
    const id = newest && (await this.store.change(newest.conversation_id, goOnFrom, tx));
    return id ?? start(await this.customerFor(arrival, update));
  }

  /** The channel vouches for its own id and for WhatsApp's phone number. A profile's name is only a claim. */
  private async customerFor(
    { tx, project, route }: Arrival,
    update: MessageUpdate | EchoUpdate,
  ): Promise<Customer> {
    const { userId, phone } = update.address;
    const account = `${accountName(route)}:`;
    const senderIds = [userId, phone].flatMap((id) => (id ? account + id : []));
    const owner = await this.customers.resolve(tx, project, { phone, verified: true });
    // Under another id on this account, the number has passed to someone else.
    const hasChangedHands = owner.sender_id?.startsWith(account) && !senderIds.includes(owner.sender_id);
    const found = hasChangedHands ? standInFor({ phone, verified: true }) : owner;
    const customer: Customer = {
      name: update.kind === 'message' ? update.name : undefined,
      sender_id: senderIds[0],
      ...found,
      verified: [...new Set([...found.verified, 'sender_id' as const])],
    };
    await this.customers.save(tx, project, customer);
    return customer;
  }

  /** A pending reply is resumed too, in case an attempt that saw the closed window is about to hold it. */
  private async releaseHeldReplies(tx: Transaction, conversationIds: string[]): Promise<void> {
    const replies = await tx.rows<{ id: string; conversation_id: string }>`
      SELECT id, conversation_id FROM deliveries
      WHERE conversation_id = ANY (${conversationIds}) AND status IN ('held', 'pending')`;
    for (const { id, conversation_id } of replies)
      await this.store.change(
        conversation_id,
        (conversation) => this.deliveries.resume(conversation, id),
        tx,
      );
  }
}
