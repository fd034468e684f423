import { Body, Controller, Get, Headers, Post, Query, Req, Res } from '@nestjs/common';
import { ApiHeader, ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Allow, AllowBrowser, Who, type Caller, type CallerRequest } from '../access/caller.js';
import type { CustomerClaim } from '../customers/customer.schema.js';
import { OwnIdempotency } from '../idempotency/idempotency.interceptor.js';
import { Idempotency } from '../idempotency/idempotency.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { IdParam, parseOrRefuse, Returns } from '../platform/http/validation.js';
import { ConversationStore } from './conversation-store.js';
import {
  conversationSchema,
  conversationsQuery,
  entriesQuery,
  eventsQuery,
  exchangeSchema,
  identifySchema,
  messageSchema,
  newConversationSchema,
  newMessageSchema,
  startedSchema,
  waitQuery,
  type ConversationsQuery,
  type ConversationView,
  type EntriesQuery,
  type EventsQuery,
  type Exchange,
  type MessageView,
  type NewConversationInput,
  type NewMessage,
  type Started,
  type WaitQuery,
} from './conversation.schema.js';
import { Conversations } from './conversations.js';
import { EventStream } from './event-stream.js';
import { Inbox } from './inbox.js';
import { ReplyWaiter } from './reply-waiter.js';

const LAST_EVENT_ID = 'Last-Event-ID';
const resumeSchema = z.object({
  [LAST_EVENT_ID]: z
    .string()
    .regex(/^\d{0,9}(\.\d{1,9})*$/, 'must be the id of an event')
    .default('0')
    .transform((id) => id.split('.').map(Number)),
});

@Controller('v1/conversations')
export class ConversationsController {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly store: ConversationStore,
    private readonly conversations: Conversations,
    private readonly inbox: Inbox,
    private readonly waiter: ReplyWaiter,
    private readonly stream: EventStream,
  ) {}

  @Post()
  @Allow('service')
  @OwnIdempotency()
  @Returns(startedSchema, 201)
  async start(
    @Who() caller: Caller,
    @Body({ schema: newConversationSchema }) body: NewConversationInput,
    @Query({ schema: waitQuery }) { wait }: WaitQuery,
    @Req() request: CallerRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Started> {
    const opened = await this.inbox.start(caller, body, this.idempotency.keyOf(request));
    return this.waiter.waitForFirst(caller, opened, wait, reply.raw);
  }

  @Get()
  @Allow('service', 'support', 'manager')
  @Returns(pageOf(conversationSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: conversationsQuery }) query: ConversationsQuery,
  ): Promise<Page<ConversationView>> {
    return this.conversations.list(caller, query);
  }

  @Get(':id')
  @Allow('service', 'support', 'manager')
  @Returns(conversationSchema)
  get(@Who() caller: Caller, @IdParam() id: string): Promise<ConversationView> {
    return this.conversations.get(caller, id);
  }

  @Post(':id/identify')
  @Allow('service')
  @Returns(conversationSchema)
  identify(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: identifySchema }) claim: CustomerClaim,
  ): Promise<ConversationView> {
    return this.conversations.identify(caller, id, claim);
  }

  @Post(':id/messages')
  @Allow('service')
  @AllowBrowser()
  @OwnIdempotency()
  @Returns(exchangeSchema, 200)
  @Returns(exchangeSchema, 202)
  async post(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: newMessageSchema }) { text }: NewMessage,
    @Query({ schema: waitQuery }) { wait }: WaitQuery,
    @Req() request: CallerRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Exchange> {
    const accepted = await this.inbox.post(caller, id, text, this.idempotency.keyOf(request));
    const { ended, replies } = await this.waiter.wait(accepted, wait, reply.raw);
    void reply.status(ended ? 200 : 202);
    return { message: accepted.message, replies };
  }

  @Get(':id/messages')
  @Allow('service', 'support', 'manager')
  @AllowBrowser()
  @Returns(pageOf(messageSchema))
  messages(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Query({ schema: entriesQuery }) query: EntriesQuery,
  ): Promise<Page<MessageView>> {
    return this.conversations.messages(caller, id, query);
  }

  @Get(':id/events')
  @Allow('service', 'support', 'manager')
  @AllowBrowser()
  @ApiHeader({ name: LAST_EVENT_ID, required: false })
  @ApiProduces('text/event-stream')
  @Returns(z.string())
  async events(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Query({ schema: eventsQuery }) query: EventsQuery,
    @Headers(LAST_EVENT_ID) lastEventId: string | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const after = parseOrRefuse(resumeSchema, { [LAST_EVENT_ID]: lastEventId })[LAST_EVENT_ID];
    await this.store.get(caller, id);
    await this.stream.serve(id, { ...query, after, stillAllowed: caller.browserToken?.stillHolds }, reply);
  }
}
