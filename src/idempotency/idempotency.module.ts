import { Feature } from '../platform/feature.js';
import { IdempotencyInterceptor } from './idempotency.interceptor.js';
import { Idempotency } from './idempotency.js';

@Feature({ services: [Idempotency, IdempotencyInterceptor] })
export class IdempotencyModule {}
