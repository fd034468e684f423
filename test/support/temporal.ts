import { afterAll, beforeAll } from '@jest/globals';
import { Client, Connection } from '@temporalio/client';

/** An operator's view of the test run's Temporal server. */
export function useTemporal() {
  const temporal = {
    client: undefined as unknown as Client,

    /** The history of each run of a conversation, oldest first. */
    async histories(conversationId: string) {
      const runs = [];
      for await (const run of temporal.client.workflow.list({ query: `WorkflowId = '${conversationId}'` }))
        runs.push(run);
      runs.sort((a, b) => Number(a.startTime) - Number(b.startTime));
      return Promise.all(
        runs.map(({ runId }) => temporal.client.workflow.getHandle(conversationId, runId).fetchHistory()),
      );
    },

    async status(conversationId: string) {
      return (await temporal.client.workflow.getHandle(conversationId).describe()).status.name;
    },
  };
  beforeAll(async () => {
    temporal.client = new Client({
      connection: await Connection.connect({ address: process.env.TEST_TEMPORAL_ADDRESS }),
    });
  });
  afterAll(() => temporal.client.connection.close());
  return temporal;
}

/** Every string in a value, payloads decoded, for searching. */
export function readable(value: unknown): string {
  if (ArrayBuffer.isView(value)) return Buffer.from(value as Uint8Array).toString();
  if (typeof value === 'object' && value !== null) return Object.values(value).map(readable).join(' ');
  return String(value);
}
