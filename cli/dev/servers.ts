import { join } from 'node:path';
import type { DataFolder } from '../data-folder.js';
import { startPostgres } from '../embedded/postgres.js';
import type { ServerProcess } from '../embedded/server-process.js';
import { startTemporal } from '../embedded/temporal.js';

/** PostgreSQL's usual port is left to any server that the user runs. */
const PORTS = { postgres: 15_432, temporal: 7233, temporalUi: 8233 };

export interface EmbeddedServers {
  /** The settings that point the product at them. */
  variables: Record<string, string>;
  /** Resolves, with the reason, if one of them ends. */
  broken: Promise<string>;
}

/** Starts each server that the environment does not name. `cleanup` stops them. */
export async function startEmbeddedServers(
  data: DataFolder,
  cleanup: AsyncDisposableStack,
): Promise<EmbeddedServers> {
  const folder = join(data.path, 'servers');
  const variables: Record<string, string> = {};
  const endings: Promise<string>[] = [];
  const keep = <Server extends ServerProcess>(name: string, server: Server): Server => {
    cleanup.defer(server.stop);
    endings.push(server.exited.then(() => `The embedded ${name} has stopped. See ${server.logFile}.`));
    return server;
  };

  const postgres = async (): Promise<void> => {
    if (process.env.DATABASE_URL) return;
    variables.DATABASE_URL = keep('PostgreSQL', await startPostgres({ folder, port: PORTS.postgres })).url;
  };
  const temporal = async (): Promise<void> => {
    if (process.env.TEMPORAL_ADDRESS) return;
    const namespace = process.env.TEMPORAL_NAMESPACE?.length ? process.env.TEMPORAL_NAMESPACE : 'default';
    const options = { folder, namespace, port: PORTS.temporal, uiPort: PORTS.temporalUi };
    const server = keep('Temporal', await startTemporal(options));
    // All are set, so that a Temporal profile meant for another server does not apply.
    variables.TEMPORAL_ADDRESS = server.address;
    variables.TEMPORAL_NAMESPACE = namespace;
    variables.TEMPORAL_TLS = 'false';
    variables.TEMPORAL_UI_URL = server.uiUrl;
  };

  // If one fails, the other must still reach `cleanup`.
  const starts = [postgres(), temporal()];
  await Promise.allSettled(starts);
  await Promise.all(starts);
  return { variables, broken: Promise.race(endings) };
}
