import { Feature } from '../platform/feature.js';
import { MeterPruning } from './meter-pruning.js';
import { Retention } from './retention.js';

@Feature({ services: [MeterPruning, Retention] })
export class RetentionModule {}
