import { Feature } from '../platform/feature.js';
import { Errands } from './errands.js';

@Feature({ services: [Errands] })
export class ErrandsModule {}
