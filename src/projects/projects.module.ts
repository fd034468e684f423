import { Configuration } from '../configuration/configuration.js';
import { Feature } from '../platform/feature.js';
import { ProjectsController } from './projects.controller.js';
import { Projects } from './projects.js';
import { Resources } from './resources.js';

@Feature({ services: [Configuration, Projects, Resources], controllers: [ProjectsController] })
export class ProjectsModule {}
