import { setTimeout as sleep } from 'node:timers/promises';
import { CliError } from './cli-error.js';

/** How long a stop request waits for a start that is under way. */
const START_GRACE_MS = 5000;

export interface Running {
  stop: () => Promise<void>;
  /** Resolves, with the reason, if it can no longer do its job. */
  broken?: Promise<string>;
}

/** Starts something, keeps it running until this process is asked to stop, and then stops it in good order. */
export async function runUntilStopped(start: () => Promise<Running>): Promise<void> {
  const stopRequested = stopRequest();
  const abandoned = stopRequested.then(async () => {
    await sleep(START_GRACE_MS, undefined, { ref: false });
    throw new CliError('Stopped before the start had finished.');
  });
  const { stop, broken = stopRequested } = await Promise.race([start(), abandoned]);

  const reason = await Promise.race([stopRequested, broken]);
  // Nothing can be drained without the servers. Those that remain end with this process.
  if (reason) throw new CliError(reason);
  await stop();
}

/**
 * Also resolves on losing the launcher that started this process. Repeats are ignored, because one Ctrl-C
 * arrives from the terminal, from npm and from the launcher.
 */
function stopRequest(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
      process.on(event, () => resolve(undefined));
    }
    process.channel?.unref();
    if (process.send && !process.connected) resolve(undefined);
  });
}
