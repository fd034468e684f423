import { Command } from 'commander';
import { runServer } from '../run-server.js';

export const serveCommand = new Command('serve')
  .description('run the API against DATABASE_URL and TEMPORAL_ADDRESS')
  .option('--worker', 'run a worker in the same process', false)
  .action(({ worker }: { worker: boolean }) => runServer({ api: true, worker }));
