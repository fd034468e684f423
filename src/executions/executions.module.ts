import { Feature } from '../platform/feature.js';
import { ExecutionHistory } from './execution-history.js';
import { ExecutionStats } from './execution-stats.js';
import { ExecutionsController } from './executions.controller.js';
import { Ledger } from './ledger.js';
import { Settlements } from './settlements.js';

@Feature({
  services: [Ledger, ExecutionHistory, ExecutionStats, Settlements],
  controllers: [ExecutionsController],
})
export class ExecutionsModule {}
