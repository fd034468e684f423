import { Feature } from '../platform/feature.js';
import { PlaygroundController } from './playground.controller.js';
import { RunsController } from './runs.controller.js';
import { Runs } from './runs.js';

@Feature({ services: [Runs], controllers: [PlaygroundController, RunsController] })
export class PlaygroundModule {}
