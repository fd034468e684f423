import { timingSafeEqual } from 'node:crypto';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { Problem } from '../platform/http/problem.js';
import { Settings } from '../platform/settings.js';
import { BrowserTokens, isBrowserToken } from '../widget/browser-tokens.js';
import { ApiKeys, hashKey } from './api-keys.js';
import { ACCESS, TAKES_BROWSER_TOKEN, type Access, type CallerRequest } from './caller.js';
import { sessionSecret } from './session-cookie.js';

@Injectable()
export class AccessGuard implements CanActivate {
  private readonly rootKeyHash: Buffer;

  constructor(
    settings: Settings,
    private readonly reflector: Reflector,
    private readonly keys: ApiKeys,
    private readonly tokens: BrowserTokens,
  ) {
    this.rootKeyHash = hashKey(settings.env.COUNTERSIGN_ROOT_KEY);
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler()) ?? [];
    if (access === 'public') return true;

    const request = context.switchToHttp().getRequest<CallerRequest>();
    const secret =
      /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? sessionSecret(request);
    if (!secret) throw new Problem(401, 'unauthorized', 'Send a key as "Authorization: Bearer <key>".');

    if (isBrowserToken(secret)) {
      if (!this.reflector.get<true | undefined>(TAKES_BROWSER_TOKEN, context.getHandler()))
        throw Problem.forbidden("A browser token is good for its conversation's messages and events only.");
      const { id } = request.params as { id: string };
      request.caller = await this.tokens.admit(secret, id.toLowerCase(), request.headers.origin);
      return true;
    }
    if (timingSafeEqual(hashKey(secret), this.rootKeyHash)) {
      if (access === 'root') return true;
      throw Problem.forbidden("The root key belongs to no project. Use one of the project's keys.");
    }
    const caller = await this.keys.authenticate(secret);
    if (!caller) throw new Problem(401, 'unauthorized', 'This key is unknown, expired or revoked.');
    if (access === 'root') throw Problem.forbidden('This needs the root key.');
    if (!access.includes(caller.role))
      throw Problem.forbidden(`This needs a key with the role ${access.join(' or ')}.`);
    request.caller = caller;
    return true;
  }
}
