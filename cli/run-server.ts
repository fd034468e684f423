import { Settings } from '../src/platform/settings.js';
import { stopRequest } from './stop-request.js';

/** Runs the given roles against the services that the environment names, and drains when asked to stop. */
export async function runServer(roles: { api: boolean; worker: boolean }): Promise<void> {
  const settings = new Settings(process.env);
  // Loaded late, so that commands which only call the API start quickly.
  const { startServer } = await import('../activities/server.js');
  const stopRequested = stopRequest();
  const server = await startServer(settings, roles);
  await stopRequested;
  await server.stop();
}
