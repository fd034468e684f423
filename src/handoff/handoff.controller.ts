import { Body, Controller, Post, Req } from '@nestjs/common';
import { Allow, Who, type Caller, type CallerRequest } from '../access/caller.js';
import {
  conversationSchema,
  messageSchema,
  newMessageSchema,
  type ConversationView,
  type MessageView,
  type NewMessage,
} from '../conversations/conversation.schema.js';
import { OwnIdempotency } from '../idempotency/idempotency.interceptor.js';
import { Idempotency } from '../idempotency/idempotency.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { Moves } from './moves.js';

@Controller('v1/conversations/:id')
export class HandoffController {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly moves: Moves,
  ) {}

  @Post('takeover')
  @Allow('support', 'manager')
  @Returns(conversationSchema)
  takeOver(@Who() caller: Caller, @IdParam() id: string): Promise<ConversationView> {
    return this.moves.make(caller, id, 'takeover');
  }

  @Post('replies')
  @Allow('support', 'manager')
  @OwnIdempotency()
  @Returns(messageSchema, 201)
  reply(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: newMessageSchema }) { text }: NewMessage,
    @Req() request: CallerRequest,
  ): Promise<MessageView> {
    return this.moves.reply(caller, id, text, this.idempotency.keyOf(request));
  }

  @Post('handback')
  @Allow('support', 'manager')
  @Returns(conversationSchema)
  handBack(@Who() caller: Caller, @IdParam() id: string): Promise<ConversationView> {
    return this.moves.make(caller, id, 'handback');
  }

  @Post('resolve')
  @Allow('support', 'manager')
  @Returns(conversationSchema)
  resolve(@Who() caller: Caller, @IdParam() id: string): Promise<ConversationView> {
    return this.moves.make(caller, id, 'resolve');
  }
}
