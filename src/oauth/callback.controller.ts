import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Public } from '../access/caller.js';
import { Returns } from '../platform/http/validation.js';
import { CALLBACK_PATH, SignIns } from './sign-ins.js';

const callbackQuery = z.object({ state: z.string() }).catchall(z.string());
type CallbackQuery = z.output<typeof callbackQuery>;

@Controller()
export class OauthController {
  constructor(private readonly signIns: SignIns) {}

  /** Public, because the browser comes from the other side. The state is what proves who started it. */
  @Get(CALLBACK_PATH)
  @Public()
  @Returns(z.string())
  async callback(
    @Query({ schema: callbackQuery }) query: CallbackQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    await this.signIns.finish(query);
    void reply.type('text/plain; charset=utf-8');
    return 'Countersign is connected. You can close this tab.';
  }
}
