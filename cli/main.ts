import { Command } from 'commander';
import { SettingsError } from '../src/platform/settings.js';
import { CliError } from './cli-error.js';
import { serveCommand } from './commands/serve.js';
import { workerCommand } from './commands/worker.js';

const program = new Command('countersign')
  .description('A backend for AI support agents that take real actions safely')
  .addCommand(serveCommand)
  .addCommand(workerCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof CliError || error instanceof SettingsError ? error.message : error);
  // A start that failed halfway can leave connections open, which would keep the process alive.
  process.exit(1);
}
