import { Body, Controller, Post, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Allow, Who, type Caller, type CallerRequest } from '../access/caller.js';
import {
  newConversationSchema,
  startedSchema,
  waitQuery,
  type Started,
  type WaitQuery,
} from '../conversations/conversation.schema.js';
import { Inbox } from '../conversations/inbox.js';
import { ReplyWaiter } from '../conversations/reply-waiter.js';
import { OwnIdempotency } from '../idempotency/idempotency.interceptor.js';
import { Idempotency } from '../idempotency/idempotency.js';
import { Returns } from '../platform/http/validation.js';

const playgroundSchema = newConversationSchema.extend({
  writes: z.enum(['simulated', 'real']).default('simulated').describe('`real` makes it a live conversation'),
});

@Controller('v1/playground')
export class PlaygroundController {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly inbox: Inbox,
    private readonly waiter: ReplyWaiter,
  ) {}

  /** From here on, the conversation is used through the same routes as any other. */
  @Post('conversations')
  @Allow()
  @OwnIdempotency()
  @Returns(startedSchema, 201)
  async start(
    @Who() caller: Caller,
    @Body({ schema: playgroundSchema }) { writes, ...body }: z.output<typeof playgroundSchema>,
    @Query({ schema: waitQuery }) { wait }: WaitQuery,
    @Req() request: CallerRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Started> {
    const input = { ...body, simulated: writes === 'simulated' };
    const opened = await this.inbox.start(caller, input, this.idempotency.keyOf(request));
    return this.waiter.waitForFirst(caller, opened, wait, reply.raw);
  }
}
