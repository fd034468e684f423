import { Body, Controller, Get, Headers, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Public } from '../../access/caller.js';
import { TakesRawBody } from '../../platform/http/json-body.js';
import { Returns, slugSchema } from '../../platform/http/validation.js';
import { INBOUND_PATH, MetaWebhooks, type Inbound } from './webhooks.js';

/** Meta sends up to 3 MB. */
const MAX_WEBHOOK_BYTES = 5 * 1024 * 1024;

const inboundParams = z.object({ project: slugSchema, channel: slugSchema });
const handshakeQuery = z.object({
  'hub.mode': z.literal('subscribe'),
  'hub.verify_token': z.string(),
  'hub.challenge': z.string(),
});

/** Public, because Meta has no key of ours: the verify token and the signature stand in for one. */
@Controller(`${INBOUND_PATH}/:project/:channel`)
export class MetaWebhooksController {
  constructor(private readonly webhooks: MetaWebhooks) {}

  @Get()
  @Public()
  @Returns(z.string())
  async handshake(
    @Param({ schema: inboundParams }) inbound: Inbound,
    @Query({ schema: handshakeQuery }) query: z.output<typeof handshakeQuery>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    await this.webhooks.checkToken(inbound, query['hub.verify_token']);
    void reply.type('text/plain; charset=utf-8').header('x-content-type-options', 'nosniff');
    return query['hub.challenge'];
  }

  @Post()
  @Public()
  @TakesRawBody(MAX_WEBHOOK_BYTES)
  @Returns(undefined)
  async receive(
    @Param({ schema: inboundParams }) inbound: Inbound,
    @Headers('x-hub-signature-256') signature: string | undefined,
    @Body() body: Buffer | undefined,
  ): Promise<void> {
    await this.webhooks.receive(inbound, body ?? Buffer.alloc(0), signature ?? '');
  }
}
