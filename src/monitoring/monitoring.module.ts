import { collectDefaultMetrics } from 'prom-client';
import { ConversationStore } from '../conversations/conversation-store.js';
import { Feature } from '../platform/feature.js';
import { BacklogGauges } from './backlog-gauges.js';
import { MetricsController } from './metrics.controller.js';
import { observeEvent } from './observe-conversations.js';

@Feature({ services: [BacklogGauges], controllers: [MetricsController] })
export class MonitoringModule {
  constructor(store: ConversationStore) {
    // The default of 10 ms would wake an idle process a hundred times a second.
    collectDefaultMetrics({ eventLoopMonitoringPrecision: 100 });
    store.onEvent(observeEvent);
  }
}
