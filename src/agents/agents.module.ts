import { Feature } from '../platform/feature.js';
import { resourceController } from '../projects/resource.controller.js';
import { AGENTS } from './agent.resource.js';

@Feature({ services: [], controllers: [resourceController(AGENTS)] })
export class AgentsModule {}
