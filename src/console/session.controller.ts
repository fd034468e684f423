import { Body, Controller, Delete, Get, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow, Public, ROLES, Who, type Caller } from '../access/caller.js';
import { refuseOtherOrigins, sessionCookie, sessionSecret } from '../access/session-cookie.js';
import { Returns, slugSchema } from '../platform/http/validation.js';
import { SESSION_SECONDS, Sessions } from './sessions.js';

const signInSchema = z.strictObject({
  key: z
    .string()
    .trim()
    .regex(/^\S{1,200}$/, 'must be an API key'),
});

const meSchema = z
  .object({
    id: z.uuid().describe("The key's id"),
    name: z.string(),
    role: z.enum(ROLES),
    project: z.object({ slug: slugSchema, name: z.string() }),
  })
  .meta({ id: 'Me' });
type Me = z.output<typeof meSchema>;

@Controller('v1')
export class SessionController {
  constructor(private readonly sessions: Sessions) {}

  @Get('me')
  @Allow('manager', 'support', 'service')
  @Returns(meSchema)
  me(@Who() { keyId, name, role, project }: Caller): Me {
    return { id: keyId, name, role, project: { slug: project.slug, name: project.settings.name } };
  }

  @Post('session')
  @Public()
  @Returns(meSchema, 201)
  async signIn(
    @Body({ schema: signInSchema }) { key }: z.output<typeof signInSchema>,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Me> {
    refuseOtherOrigins(request);
    const { caller, token } = await this.sessions.open(key);
    void reply.header('set-cookie', sessionCookie(request, token, SESSION_SECONDS));
    return this.me(caller);
  }

  @Delete('session')
  @Public()
  @Returns(undefined, 204)
  async signOut(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    const secret = sessionSecret(request);
    if (!secret) return;
    await this.sessions.close(secret);
    void reply.header('set-cookie', sessionCookie(request, '', 0));
  }
}
