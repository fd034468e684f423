import { Feature } from '../platform/feature.js';
import { ModelClient } from './model-client.js';

@Feature({ services: [ModelClient] })
export class ModelModule {}
