import { Feature } from '../platform/feature.js';
import { ConversationStore } from './conversation-store.js';
import { ConversationsController } from './conversations.controller.js';
import { Conversations } from './conversations.js';
import { EventStream } from './event-stream.js';
import { Inbox } from './inbox.js';
import { LiveUpdates } from './live-updates.js';
import { Outbox } from './outbox.js';
import { ReplyWaiter } from './reply-waiter.js';
import { Timeline } from './timeline.js';
import { Watchers } from './watcher.js';

@Feature({
  services: [
    ConversationStore,
    Conversations,
    EventStream,
    Inbox,
    LiveUpdates,
    Outbox,
    ReplyWaiter,
    Timeline,
    Watchers,
  ],
  controllers: [ConversationsController],
})
export class ConversationsModule {}
