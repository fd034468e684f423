import { ConversationStore } from '../conversations/conversation-store.js';
import { Feature } from '../platform/feature.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { HandoffController } from './handoff.controller.js';
import { Moves } from './moves.js';
import { Transfers } from './transfers.js';

@Feature({ services: [Moves, Transfers], controllers: [HandoffController] })
export class HandoffModule {
  constructor(builtins: BuiltinTools, store: ConversationStore, transfers: Transfers) {
    builtins.register(transfers.tool);
    store.onEvent((conversation, event) => transfers.settle(conversation, event), { evenSimulated: true });
  }
}
