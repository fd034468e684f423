import { Injectable } from '@nestjs/common';
import type { ConversationEvent, LockedConversation } from '../conversations/conversation.js';
import { publicEvent } from './events.js';
import { Notifications } from './notifications.js';
import { WEBHOOKS } from './webhook.resource.js';

@Injectable()
export class Subscriptions {
  constructor(private readonly notifications: Notifications) {}

  /** Queues the event for each webhook that has subscribed to it. */
  async publish(conversation: LockedConversation, event: ConversationEvent): Promise<void> {
    const webhooks = conversation.project.all(WEBHOOKS);
    const told = webhooks.size > 0 && publicEvent(conversation.id, event);
    if (!told) return;
    const payload = { ...told, created_at: conversation.now.toISOString() };
    for (const [slug, { events }] of webhooks) {
      if (events.includes(told.type))
        await this.notifications.queue(conversation, { kind: WEBHOOKS, slug }, payload);
    }
  }
}
