import { Body, Controller, Patch } from '@nestjs/common';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { PRIORITIES } from '../conversations/conversation.entity.js';
import { conversationSchema, type ConversationView } from '../conversations/conversation.schema.js';
import { Conversations } from '../conversations/conversations.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { conversationLabelSchema, MAX_LABELS } from './labels.js';

const triageSchema = z.strictObject({
  labels: z.array(conversationLabelSchema).max(MAX_LABELS).optional().describe('Replaces the labels'),
  priority: z.enum(PRIORITIES).optional(),
});
type Triage = z.output<typeof triageSchema>;

@Controller('v1/conversations')
export class TriageController {
  constructor(
    private readonly store: ConversationStore,
    private readonly conversations: Conversations,
  ) {}

  @Patch(':id')
  @Allow('service', 'support', 'manager')
  @Returns(conversationSchema)
  update(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: triageSchema }) { labels, priority }: Triage,
  ): Promise<ConversationView> {
    return this.store.changeFor(caller, id, (conversation) => {
      if (labels) conversation.row.labels = [...new Set(labels)];
      if (priority) conversation.row.priority = priority;
      return this.conversations.view(conversation);
    });
  }
}
