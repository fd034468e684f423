import { Feature } from '../platform/feature.js';
import { AccessGuard } from './access.guard.js';
import { KeysController } from './api-keys.controller.js';
import { ApiKeys } from './api-keys.js';
import { RequestRateGuard } from './request-rate.guard.js';

@Feature({ services: [ApiKeys, AccessGuard, RequestRateGuard], controllers: [KeysController] })
export class AccessModule {}
