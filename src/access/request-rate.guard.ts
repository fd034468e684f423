import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from '../platform/http/problem.js';
import { Settings } from '../platform/settings.js';
import type { CallerRequest } from './caller.js';

/** Counted by conversation, so that no visitor can use up the rate of the site's key. */
const BROWSER_REQUESTS_PER_MINUTE = 120;

/** Keeps one key from crowding out the others. It counts in memory, so each API process allows the full rate. */
@Injectable()
export class RequestRateGuard implements CanActivate {
  private readonly keys: RateLimiterMemory;
  private readonly browsers = new RateLimiterMemory({ points: BROWSER_REQUESTS_PER_MINUTE, duration: 60 });

  constructor({ env }: Settings) {
    this.keys = new RateLimiterMemory({ points: env.COUNTERSIGN_REQUESTS_PER_MINUTE, duration: 60 });
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { caller } = context.switchToHttp().getRequest<CallerRequest>();
    if (!caller) return true;
    const { browserToken, keyId } = caller;
    const limiter = browserToken ? this.browsers : this.keys;
    await limiter.consume(browserToken?.conversationId ?? keyId).catch((refusal: unknown) => {
      const detail = `This ${browserToken ? 'conversation' : 'key'} may make ${limiter.points} requests a minute.`;
      throw Problem.tooMany('too_many_requests', detail, (refusal as RateLimiterRes).msBeforeNext);
    });
    return true;
  }
}
