import { Feature } from '../platform/feature.js';
import { Restore } from './restore.js';

@Feature({ services: [Restore] })
export class RestoreModule {}
