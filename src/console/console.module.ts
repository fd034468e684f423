import { Feature } from '../platform/feature.js';
import { SessionController } from './session.controller.js';
import { Sessions } from './sessions.js';

@Feature({ services: [Sessions], controllers: [SessionController] })
export class ConsoleModule {}
