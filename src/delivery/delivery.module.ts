import { ConversationStore } from '../conversations/conversation-store.js';
import { Operations } from '../operations/operations.js';
import { Feature } from '../platform/feature.js';
import { ChannelSenders } from './channel-senders.js';
import { Courier } from './courier.js';
import { Deliveries } from './deliveries.js';
import { RepliesController } from './replies.controller.js';
import { SignedPoster } from './signed-poster.js';
import { WebhookSender } from './webhook-sender.js';

@Feature({
  services: [ChannelSenders, Courier, Deliveries, SignedPoster, WebhookSender],
  controllers: [RepliesController],
})
export class DeliveryModule {
  constructor(
    store: ConversationStore,
    operations: Operations,
    deliveries: Deliveries,
    senders: ChannelSenders,
    webhook: WebhookSender,
  ) {
    store.onEvent((conversation, event) => deliveries.queue(conversation, event));
    operations.onRetry('failed_reply', (caller, id) => deliveries.retry(caller, id));
    senders.register('webhook', webhook);
  }
}
