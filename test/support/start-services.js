import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../dist/cli/embedded/postgres.js';
import { startTemporal } from '../../dist/cli/embedded/temporal.js';

/** Jest's global setup: one PostgreSQL and one Temporal for all test files, unless the caller names their own. */
export default async function startServices() {
  const services = new AsyncDisposableStack();
  globalThis.testServices = services;
  const folder = await mkdtemp(join(tmpdir(), 'countersign-test-'));
  services.defer(() => rm(folder, { recursive: true, force: true }));
  const keep = (server) => services.adopt(server, server.stop);

  if (!process.env.TEST_DATABASE_URL) {
    const settings = { max_connections: 300, fsync: 'off' };
    process.env.TEST_DATABASE_URL = keep(await startPostgres({ folder, settings })).url;
  }
  if (!process.env.TEST_TEMPORAL_ADDRESS) {
    process.env.TEST_TEMPORAL_ADDRESS = keep(await startTemporal({ folder })).address;
  }
}
