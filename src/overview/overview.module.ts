import { Feature } from '../platform/feature.js';
import { OverviewController } from './overview.controller.js';
import { Overview } from './overview.js';

@Feature({ services: [Overview], controllers: [OverviewController] })
export class OverviewModule {}
