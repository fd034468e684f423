import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const CLI = resolve(import.meta.dirname, '../../dist/cli/main.js');
/** Nearly every product test file starts a server of its own. */
const NODE_COMPILE_CACHE = resolve(import.meta.dirname, '../../node_modules/.cache/node');

/** The built product in a process of its own, so that a test can kill it as the real world would. */
export class ServerProcess {
  url = '';
  /** Every line that it has logged, across restarts. */
  readonly log: string[] = [];
  /** Each exit that `stop` did not ask for. */
  readonly crashes: string[] = [];
  #child?: ChildProcess;
  #stopping = false;

  constructor(
    readonly command: string[],
    readonly env: Record<string, string | undefined>,
    readonly cli = CLI,
  ) {}

  async start() {
    const child = spawn(process.execPath, ['--enable-source-maps', this.cli, ...this.command], {
      env: { PATH: process.env.PATH, NODE_COMPILE_CACHE, PORT: '0', ...this.env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child = child;
    this.#stopping = false;
    child.once('exit', (code, signal) => {
      // Its port may go to another program.
      this.url = '';
      if (!this.#stopping)
        this.crashes.push(
          `${this.command[0]} ended with ${code ?? signal}: ${this.log.slice(-20).join('\n')}`,
        );
    });
    await new Promise<void>((ready, fail) => {
      child.once('close', () => fail(new Error(`The server exited:\n${this.log.join('\n')}`)));
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          this.log.push(line);
          if (process.env.TEST_LOG) process.stderr.write(`${line}\n`);
          if (!line.includes('"msg":"ready"')) return;
          this.url = JSON.parse(line).url;
          ready();
        });
      }
    });
    return this;
  }

  signal(signal: NodeJS.Signals) {
    this.#child?.kill(signal);
  }

  /** Resolves to the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    const child = this.#child;
    this.#stopping = true;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'exit');
    }
    return child?.exitCode;
  }
}
