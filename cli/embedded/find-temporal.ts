import { join } from 'node:path';
import which from 'which';
import { fetchOnce } from './fetch-once.js';

const FETCHED_VERSION = 'v1.7.0';

/** The Temporal CLI: the installed one, or else the one that Temporal's SDK downloads. */
export async function findTemporal(): Promise<string> {
  return (await which('temporal', { nothrow: true })) ?? fetchTemporal();
}

async function fetchTemporal(): Promise<string> {
  const name = `temporal-${FETCHED_VERSION}`;
  const folder = await fetchOnce({
    name,
    advice: 'Install the Temporal CLI (https://docs.temporal.io/cli) or micromamba, or set TEMPORAL_ADDRESS.',
    // The SDK downloads only on the way to starting a server, so it starts an empty one that we stop at once.
    fetchInto: async (downloadDir) => {
      const { TestWorkflowEnvironment } = await import('@temporalio/testing');
      const environment = await TestWorkflowEnvironment.createLocal({
        server: {
          executable: { type: 'cached-download', version: FETCHED_VERSION, downloadDir },
          startupTimeout: '60s',
        },
      });
      await environment.teardown();
    },
  });
  return join(folder, name);
}
