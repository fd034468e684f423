import { mkdir, realpath } from 'node:fs/promises';
import pRetry from 'p-retry';
import { findTemporal } from './find-temporal.js';
import { freePort, LOOPBACK } from './ports.js';
import { markerOf, startServerProcess, stopLeftover, type ServerProcess } from './server-process.js';

export interface TemporalOptions {
  /** A private folder that the caller owns. The database and log are kept in it. */
  folder: string;
  /** Each is used when free. */
  port?: number;
  uiPort?: number;
  /** Created beside `default`. */
  namespace?: string;
}

export interface EmbeddedTemporal extends ServerProcess {
  port: number;
  uiPort: number;
  address: string;
  uiUrl: string;
}

/** Whatever the server has acknowledged is on disk. */
const SQLITE_PRAGMAS = ['journal_mode=WAL', 'synchronous=FULL'];

const DYNAMIC_CONFIG = [
  // The defaults suit a cluster, and on a single server they add waits to every step of a turn.
  'history.transferProcessorMaxPollRPS=2000',
  'system.enableActivityEagerExecution=true',
  'matching.numTaskqueueReadPartitions=1',
  'matching.numTaskqueueWritePartitions=1',
  // The queue goes through all its finished tasks for each new one, until it lets go of them.
  'history.transferProcessorUpdateAckInterval="2s"',
  // Without this, fairness keys are ignored and one project's burst holds up the others.
  'matching.enableFairness=true',
];

export async function startTemporal(options: TemporalOptions): Promise<EmbeddedTemporal> {
  await mkdir(options.folder, { recursive: true, mode: 0o700 });
  const server = { name: 'temporal', folder: await realpath(options.folder) };
  const program = await findTemporal();
  await stopLeftover(server);

  // Another program can take a port between our choosing it and the server's listening on it.
  return pRetry(
    async () => {
      const port = await freePort(options.port);
      const uiPort = await freePort(options.uiPort);
      const running = await startServerProcess(server, {
        program,
        args: [
          'server',
          'start-dev',
          `--ip=${LOOPBACK}`,
          `--port=${port}`,
          `--ui-port=${uiPort}`,
          `--namespace=${options.namespace ?? 'default'}`,
          '--db-filename=temporal.db',
          ...SQLITE_PRAGMAS.map((pragma) => `--sqlite-pragma=${pragma}`),
          ...DYNAMIC_CONFIG.map((value) => `--dynamic-config-value=${value}`),
        ],
        options: { cwd: server.folder, argv0: markerOf(server), env: { HOME: server.folder } },
        readyText: `:${uiPort}\n`,
      });
      return {
        ...running,
        port,
        uiPort,
        address: `${LOOPBACK}:${port}`,
        uiUrl: `http://${LOOPBACK}:${uiPort}`,
      };
    },
    { retries: 2, minTimeout: 250 },
  );
}
