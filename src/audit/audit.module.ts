import { Feature } from '../platform/feature.js';
import { AuditReader } from './audit-reader.js';
import { AuditController } from './audit.controller.js';

@Feature({ services: [AuditReader], controllers: [AuditController] })
export class AuditModule {}
