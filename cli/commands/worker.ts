import { Command } from 'commander';
import { runServer } from '../run-server.js';

export const workerCommand = new Command('worker')
  .description('run a worker against DATABASE_URL and TEMPORAL_ADDRESS')
  .action(() => runServer({ api: false, worker: true }));
