import { AGENTS } from '../agents/agent.resource.js';
import { refuseBlockedUrl } from '../channels/endpoint.js';
import { Configuration } from '../configuration/configuration.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { assumeCredentialsFixed } from '../operations/credentials.js';
import { Operations } from '../operations/operations.js';
import { Feature } from '../platform/feature.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { resourceController } from '../projects/resource.controller.js';
import { Dispatcher } from './dispatcher.js';
import { HandoffNotices } from './handoff-notices.js';
import { NotificationsController } from './notifications.controller.js';
import { Notifications } from './notifications.js';
import { Subscriptions } from './subscriptions.js';
import { WEBHOOKS } from './webhook.resource.js';

@Feature({
  services: [Dispatcher, HandoffNotices, Notifications, Subscriptions],
  controllers: [NotificationsController, resourceController(WEBHOOKS)],
})
export class NotificationsModule {
  constructor(
    configuration: Configuration,
    outbound: OutboundClient,
    store: ConversationStore,
    operations: Operations,
    notifications: Notifications,
    subscriptions: Subscriptions,
    handoffs: HandoffNotices,
  ) {
    operations.onRetry('failed_notification', (caller, id) => notifications.retry(caller, id));

    notifications.addDestinations(WEBHOOKS, (webhook) => webhook);
    configuration.onChange(WEBHOOKS, ({ value }) => refuseBlockedUrl(outbound, 'url', value?.url));
    configuration.onChange(WEBHOOKS, assumeCredentialsFixed);
    store.onEvent((conversation, event) => subscriptions.publish(conversation, event));

    notifications.addDestinations(AGENTS, ({ handoff }) =>
      handoff?.url ? { url: handoff.url, secret: handoff.secret } : undefined,
    );
    configuration.onChange(AGENTS, assumeCredentialsFixed);
    store.onEvent((conversation, event) => handoffs.post(conversation, event));
  }
}
