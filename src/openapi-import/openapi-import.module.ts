import { Feature } from '../platform/feature.js';
import { OpenapiImportController } from './openapi-import.controller.js';

@Feature({ services: [], controllers: [OpenapiImportController] })
export class OpenapiImportModule {}
