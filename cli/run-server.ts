import { Settings, SettingsError } from '../src/platform/settings.js';
import { runUntilStopped } from './run-until-stopped.js';

/** Runs the given roles against the services that the environment names, and drains when asked to stop. */
export function runServer(roles: { api: boolean; worker: boolean }): Promise<void> {
  const settings = new Settings(process.env);
  if (!settings.env.OPENAI_API_KEY && !settings.env.OPENAI_BASE_URL) {
    throw new SettingsError(
      'OPENAI_API_KEY: is required, unless OPENAI_BASE_URL names a server that needs no key',
    );
  }
  return runUntilStopped(async () => {
    // Loaded late, so that commands which only call the API start quickly.
    const { startServer } = await import('../activities/server.js');
    return startServer(settings, roles);
  });
}
