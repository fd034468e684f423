import {
  Injectable,
  SetMetadata,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { ACCESS, type Access, type CallerRequest } from '../access/caller.js';
import { Idempotency } from './idempotency.js';

const OWN_IDEMPOTENCY = 'own-idempotency';

/** The route calls `Idempotency.inTransaction` itself, or is harmless twice. */
export const OwnIdempotency = (): MethodDecorator => SetMetadata(OWN_IDEMPOTENCY, true);

@Injectable()
export class IdempotencyInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly idempotency: Idempotency,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = context.switchToHttp().getRequest<CallerRequest>();
    const route = context.getHandler();
    const applies =
      request.method === 'POST' &&
      !this.reflector.get<true | undefined>(OWN_IDEMPOTENCY, route) &&
      this.reflector.get<Access>(ACCESS, route) !== 'public';
    const key = applies ? this.idempotency.keyOf(request) : undefined;
    return key ? from(this.idempotency.around(key, () => lastValueFrom(next.handle()))) : next.handle();
  }
}
