import type { Client } from '@temporalio/client';
import pRetry from 'p-retry';
import { sum } from './statistics.js';

export interface HistorySize {
  bytes: number;
  events: number;
}

/** Every run of the workflow, whether it continued as new or completed and was started again. */
async function runsOf(client: Client, workflowId: string): Promise<string[]> {
  const latest = await client.workflow.getHandle(workflowId).describe();
  // Temporal's list of runs lags a little behind.
  return pRetry(
    async () => {
      const runs = await Array.fromAsync(client.workflow.list({ query: `WorkflowId = '${workflowId}'` }));
      const ids = runs.map(({ runId }) => runId);
      if (!ids.includes(latest.runId)) throw new Error(`Temporal does not list the run of ${workflowId}.`);
      return ids;
    },
    { minTimeout: 50 },
  );
}

/** Resolves once the workflow has nothing left to do for its last turn. */
export async function atRest(client: Client, workflowId: string): Promise<void> {
  await pRetry(
    async () => {
      const { raw } = await client.workflow.getHandle(workflowId).describe();
      if (raw.pendingWorkflowTask ?? raw.pendingActivities?.length)
        throw new Error(`${workflowId} is still busy.`);
    },
    { minTimeout: 5 },
  );
}

/** The server's own count of what it has stored for these workflows. */
export async function historySize(client: Client, workflowIds: string[]): Promise<HistorySize> {
  const described = await Promise.all(
    workflowIds.map(async (id) =>
      Promise.all((await runsOf(client, id)).map((run) => client.workflow.getHandle(id, run).describe())),
    ),
  );
  const runs = described.flat();
  return {
    bytes: sum(runs.map((run) => Number(run.historySize))),
    events: sum(runs.map((run) => run.historyLength)),
  };
}
