import { Feature } from '../platform/feature.js';
import { HealthController } from './health.controller.js';
import { Readiness } from './readiness.js';

@Feature({ services: [Readiness], controllers: [HealthController] })
export class HealthModule {}
