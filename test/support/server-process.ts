import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const CLI = resolve(import.meta.dirname, '../../dist/cli/main.js');

/** The built product in a process of its own, so that a test can kill it as the real world would. */
export class ServerProcess {
  url = '';
  /** Every line that it has logged, across restarts. */
  readonly log: string[] = [];
  #child?: ChildProcess;

  constructor(
    readonly command: string[],
    readonly env: Record<string, string | undefined>,
  ) {}

  async start() {
    const child = spawn(process.execPath, ['--enable-source-maps', CLI, ...this.command], {
      env: { PATH: process.env.PATH, PORT: '0', ...this.env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child = child;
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
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'exit');
    }
    return child?.exitCode;
  }
}
