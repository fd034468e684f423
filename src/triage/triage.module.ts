import { Feature } from '../platform/feature.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { TriageController } from './triage.controller.js';
import { addLabelTool, resolveConversationTool, updatePriorityTool } from './triage.tools.js';

@Feature({ services: [], controllers: [TriageController] })
export class TriageModule {
  constructor(builtins: BuiltinTools) {
    for (const tool of [addLabelTool, updatePriorityTool, resolveConversationTool]) builtins.register(tool);
  }
}
