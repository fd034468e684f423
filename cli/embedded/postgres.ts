import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pRetry from 'p-retry';
import { findPostgres } from './find-postgres.js';
import { freePort, LOOPBACK } from './ports.js';
import { handOver, initdbUser, serverUser, WORKING_FOLDER } from './postgres-user.js';
import { markerOf, startServerProcess, stopLeftover, type ServerProcess } from './server-process.js';

export interface PostgresOptions {
  /** A private folder that the caller owns. The data, password and log are kept in it. */
  folder: string;
  /** Used when free. */
  port?: number;
  /** Further postgresql.conf settings. */
  settings?: Record<string, string | number>;
}

export interface EmbeddedPostgres extends ServerProcess {
  port: number;
  /** The superuser's URL, with its password. */
  url: string;
}

const BASE_SETTINGS = {
  listen_addresses: LOOPBACK,
  unix_socket_directories: '',
  lc_messages: 'C',
  // A failed statement and its details can quote customers' data.
  log_min_error_statement: 'panic',
  log_error_verbosity: 'terse',
};

export async function startPostgres(options: PostgresOptions): Promise<EmbeddedPostgres> {
  await mkdir(options.folder, { recursive: true, mode: 0o700 });
  const server = { name: 'postgres', folder: await realpath(options.folder) };
  const data = join(server.folder, 'postgres');
  const passwordFile = join(server.folder, 'postgres.password');

  const dataMajor = existsSync(data) ? Number(await readFile(join(data, 'PG_VERSION'), 'utf8')) : undefined;
  const programs = await findPostgres(dataMajor);
  if (dataMajor === undefined) await createCluster(programs, data, passwordFile);
  const password = await readFile(passwordFile, 'utf8');

  await stopLeftover(server);
  // No server runs here now, but PostgreSQL would take any process that reuses the old pid for one.
  await rm(join(data, 'postmaster.pid'), { force: true });
  if ((await stat(data)).uid !== serverUser.uid) await handOver(data, serverUser);

  // Another program can take the port first, and a killed server's backends need a moment to end.
  return pRetry(
    async () => {
      const port = await freePort(options.port);
      const settings = {
        ...BASE_SETTINGS,
        ...options.settings,
        port,
        'countersign.server': markerOf(server),
      };
      const running = await startServerProcess(server, {
        program: join(programs, 'postgres'),
        args: [
          '-D',
          WORKING_FOLDER,
          ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`),
        ],
        options: { ...serverUser, cwd: data, env: { LC_ALL: 'C' } },
        readyText: 'ready to accept connections',
      });
      return { ...running, port, url: `postgres://postgres:${password}@${LOOPBACK}:${port}/postgres` };
    },
    { retries: 3, minTimeout: 250 },
  );
}

/** Built aside and then renamed, so that an interrupted first start leaves no half-made cluster. */
async function createCluster(programs: string, data: string, passwordFile: string): Promise<void> {
  const draft = `${data}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(join(draft, 'data'), { recursive: true, mode: 0o700 });
  const password = randomBytes(24).toString('hex');
  for (const file of [passwordFile, join(draft, 'password')]) {
    await writeFile(file, password, { mode: 0o600, flush: true });
  }

  await handOver(draft, initdbUser);
  await promisify(execFile)(
    join(programs, 'initdb'),
    [
      `--pgdata=${WORKING_FOLDER}`,
      '--username=postgres',
      '--pwfile=../password',
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      `--locale=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
    ],
    { ...initdbUser, cwd: join(draft, 'data'), env: { TZ: 'UTC' } },
  );
  await rename(join(draft, 'data'), data);
  await rm(draft, { recursive: true });
}
