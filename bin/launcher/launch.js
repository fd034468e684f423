// The launcher runs before anything is installed, so it uses only what Node 20 has built in.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { toolsFolder } from '../tools-folder.js';
import { prepareCheckout } from './checkout.js';
import { Interrupted, run } from './run.js';
import { provideTools } from './tools.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Installs and builds whatever is missing, then runs the command and ends with its exit code. */
export async function launch([program, ...args], { needs, stdio }) {
  try {
    if (process.platform === 'win32') throw new Error('On Windows, run Countersign under WSL.');
    process.env.PATH = await provideTools({ spec: join(root, 'environment.yml'), toolsFolder, needs });
    // An installed package has its dependencies and its build, and no sources.
    if (existsSync(join(root, 'src'))) await prepareCheckout(root);
    process.exitCode = (await run(program, args, { stdio })).exitCode;
  } catch (error) {
    if (!(error instanceof Interrupted)) console.error(error.message);
    process.exitCode = 1;
  }
}
