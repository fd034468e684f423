import { Feature } from '../platform/feature.js';
import { Applier } from './applier.js';
import { Exporter } from './exporter.js';
import { KnowledgeFolders } from './knowledge-folders.js';
import { ProjectFileController } from './project-file.controller.js';

@Feature({ services: [Applier, Exporter, KnowledgeFolders], controllers: [ProjectFileController] })
export class ProjectFileModule {}
