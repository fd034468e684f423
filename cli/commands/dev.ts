import { Command } from 'commander';
import { runUntilStopped } from '../run-until-stopped.js';

export const devCommand = new Command('dev')
  .description('run PostgreSQL, Temporal, the API and a worker on this machine')
  .option('--no-example', 'leave out the example shop and its demo model')
  .action((options: { example: boolean }) =>
    runUntilStopped(async () => {
      const { startDev } = await import('../dev/start-dev.js');
      return startDev(options);
    }),
  );
