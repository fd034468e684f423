import { Command } from 'commander';
import { Problem } from '../src/platform/http/problem.js';
import { SettingsError } from '../src/platform/settings.js';
import { CliError } from './cli-error.js';
import { afterRestoreCommand } from './commands/after-restore.js';
import { auditCommand } from './commands/audit.js';
import { chatCommand } from './commands/chat.js';
import { devCommand } from './commands/dev.js';
import { encryptionCommand } from './commands/encryption.js';
import { knowledgeCommand } from './commands/knowledge.js';
import { openapiCommand } from './commands/openapi.js';
import { applyCommand, exportCommand, initCommand } from './commands/project-file.js';
import { serveCommand } from './commands/serve.js';
import { simulateCommand } from './commands/simulate.js';
import { workerCommand } from './commands/worker.js';

const program = new Command('countersign')
  .description('A backend for AI support agents that take real actions safely')
  .addCommand(devCommand)
  .addCommand(chatCommand)
  .addCommand(initCommand)
  .addCommand(applyCommand)
  .addCommand(exportCommand)
  .addCommand(openapiCommand)
  .addCommand(simulateCommand)
  .addCommand(auditCommand)
  .addCommand(encryptionCommand)
  .addCommand(knowledgeCommand)
  .addCommand(afterRestoreCommand)
  .addCommand(serveCommand)
  .addCommand(workerCommand);

/** A failure that the user can put right gets a sentence. Any other is shown whole. */
function explain(error: unknown): unknown {
  if (error instanceof CliError || error instanceof SettingsError || error instanceof Problem)
    return error.message;
  if (error instanceof Error && 'syscall' in error && error.syscall === 'listen') {
    return `The API cannot use its address (${error.message}). Set PORT or HOST to another.`;
  }
  return error;
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(explain(error));
  // A start that failed halfway can leave connections open, which would keep the process alive.
  process.exit(1);
}
