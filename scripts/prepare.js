// npm's `prepare` hook, the only one that it runs both when packing and when installing from git. It also runs after
// a plain install in a checkout, where building is left to the launcher.
import { execSync } from 'node:child_process';

const { npm_command: command, INIT_CWD: calledFrom } = process.env;
const isPlainInstall = ['install', 'ci'].includes(command) && calledFrom === process.cwd();

if (!isPlainInstall)
  execSync('npm run --silent build && npm run --silent build:types', { stdio: ['ignore', 2, 2] });
