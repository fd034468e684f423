import { ConversationStore } from '../conversations/conversation-store.js';
import { Feature } from '../platform/feature.js';
import { OperationList } from './operation-list.js';
import { OperationsController } from './operations.controller.js';
import { Operations } from './operations.js';
import { trackWaitingCustomer } from './waiting-customers.js';

@Feature({ services: [OperationList, Operations], controllers: [OperationsController] })
export class OperationsModule {
  constructor(store: ConversationStore) {
    store.onEvent(trackWaitingCustomer);
  }
}
