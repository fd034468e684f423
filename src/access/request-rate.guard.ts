import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from '../platform/http/problem.js';
import { Settings } from '../platform/settings.js';
import type { CallerRequest } from './caller.js';

/** Keeps one key from crowding out the others. It counts in memory, so each API process allows the full rate. */
@Injectable()
export class RequestRateGuard implements CanActivate {
  private readonly limiter: RateLimiterMemory;

  constructor({ env }: Settings) {
    this.limiter = new RateLimiterMemory({ points: env.COUNTERSIGN_REQUESTS_PER_MINUTE, duration: 60 });
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { caller } = context.switchToHttp().getRequest<CallerRequest>();
    if (!caller) return true;
    await this.limiter.consume(caller.keyId).catch((refusal: unknown) => {
      const detail = `This key may make ${this.limiter.points} requests a minute.`;
      throw Problem.tooMany('too_many_requests', detail, (refusal as RateLimiterRes).msBeforeNext);
    });
    return true;
  }
}
