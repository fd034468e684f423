import { Settings } from '../src/platform/settings.js';
import { runUntilStopped } from './run-until-stopped.js';

/** Runs the given roles against the services that the environment names, and drains when asked to stop. */
export function runServer(roles: { api: boolean; worker: boolean }): Promise<void> {
  const settings = new Settings(process.env);
  return runUntilStopped(async () => {
    // Loaded late, so that commands which only call the API start quickly.
    const { startServer } = await import('../activities/server.js');
    return startServer(settings, roles);
  });
}
