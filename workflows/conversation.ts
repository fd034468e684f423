import { condition, continueAsNew, setHandler, workflowInfo } from '@temporalio/workflow';
import {
  approvalDecided,
  messageReceived,
  replyRetried,
  stateQuery,
  wake,
  type RunOptions,
} from './contract.js';
import { Run } from './run.js';

/**
 * One conversation. A run carries nothing over: it reads its agenda from PostgreSQL and starts what is due.
 * That is why it can complete, continue as new or be terminated without losing anything.
 */
export async function conversation(options: RunOptions): Promise<void> {
  const run = new Run(options.idleMs);
  setHandler(messageReceived, (seq) => run.requestTurn(seq));
  setHandler(approvalDecided, () => run.agendaChanged());
  setHandler(replyRetried, () => run.agendaChanged());
  setHandler(wake, () => run.agendaChanged());
  setHandler(stateQuery, () => run.state());

  while (true) {
    await run.startDueWork();
    if (run.hasGoneIdle()) return;
    await condition(() => run.needsAttention());
    if (!run.isBusy() && workflowInfo().historyLength >= options.maxEvents) {
      return continueAsNew<typeof conversation>(options);
    }
  }
}
