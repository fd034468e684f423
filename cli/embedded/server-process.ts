import { execFile, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { CliError } from '../cli-error.js';

const START_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 20_000;
const POLL_MS = 50;

/** Which server this is. Its `<name>.log` and `<name>.pid` are kept in `folder`. */
export interface ServerIdentity {
  name: string;
  folder: string;
}

export interface ServerCommand {
  program: string;
  args: string[];
  options: SpawnOptions;
  /** Read from the server's own log, because an answer on its port could come from another server. */
  readyText: string;
}

export interface ServerProcess {
  pid: number;
  logFile: string;
  /** Resolves when the process has ended, for whatever reason. */
  exited: Promise<void>;
  stop: () => Promise<void>;
}

/** Must appear in the server's command line: it tells our process from a stranger that reuses its pid. */
export const markerOf = ({ name, folder }: ServerIdentity): string => `${name}@${folder}@`;

const pidFileOf = ({ name, folder }: ServerIdentity): string => join(folder, `${name}.pid`);

/** Starts a server that ends with this process, even if this one is killed. */
export async function startServerProcess(
  server: ServerIdentity,
  { program, args, options, readyText }: ServerCommand,
): Promise<ServerProcess> {
  const logFile = join(server.folder, `${server.name}.log`);
  const output = openSync(logFile, 'w', 0o600);
  // Its own process group keeps Ctrl-C from reaching it before the worker has drained.
  const child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', output, output] });
  closeSync(output);
  await once(child, 'spawn');
  const pid = Number(child.pid);
  writeFileSync(pidFileOf(server), String(pid));

  const lifeline = interruptWhenWeEnd(pid);
  const exited = once(child, 'exit').then(async () => {
    lifeline.kill('SIGKILL');
    await waitUntil(() => hasEnded(lifeline), STOP_TIMEOUT_MS);
  });
  const stop = async (): Promise<void> => {
    await interrupt(pid, () => hasEnded(child));
    await exited;
  };

  const readLog = (): Promise<string> => readFile(logFile, 'utf8');
  const settled = await waitUntil(
    async () => hasEnded(child) || (await readLog()).includes(readyText),
    START_TIMEOUT_MS,
  );
  if (settled && !hasEnded(child)) return { pid, logFile, exited, stop };

  await stop();
  const lastLines = (await readLog()).trim().split('\n').slice(-5).join('\n');
  throw new CliError(`The embedded ${server.name} did not start. ${logFile} ends with:\n${lastLines}`);
}

/** Stops a server that an earlier, killed run left on this folder. The caller must own the folder. */
export async function stopLeftover(server: ServerIdentity): Promise<void> {
  const pidFile = pidFileOf(server);
  if (!existsSync(pidFile)) return;
  const pid = Number(await readFile(pidFile, 'utf8'));
  await interrupt(pid, async () => !(await commandLineOf(pid)).includes(markerOf(server)));
  await rm(pidFile);
}

/** The shell's `read` returns when our end of its pipe closes, which the kernel does however we die. */
function interruptWhenWeEnd(pid: number): ChildProcess {
  return spawn('/bin/sh', ['-c', 'read line; kill -INT "$1"', 'countersign-lifeline', String(pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
}

type Condition = () => boolean | Promise<boolean>;

/** SIGINT is a prompt, clean shutdown for both PostgreSQL and Temporal. */
async function interrupt(pid: number, isGone: Condition): Promise<void> {
  for (const signal of ['SIGINT', 'SIGKILL']) {
    if (await isGone()) return;
    try {
      process.kill(pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    await waitUntil(isGone, STOP_TIMEOUT_MS);
  }
}

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

/** Empty when no such process runs. Small Linux images have no `ps`, and macOS has no /proc. */
async function commandLineOf(pid: number): Promise<string> {
  const reading =
    process.platform === 'linux'
      ? readFile(`/proc/${pid}/cmdline`, 'utf8')
      : promisify(execFile)('ps', ['-ww', '-o', 'command=', '-p', String(pid)]).then(({ stdout }) => stdout);
  return reading.catch(() => '');
}

async function waitUntil(condition: Condition, timeoutMs: number): Promise<boolean> {
  const deadline = Date.now() + timeoutMs;
  while (!(await condition())) {
    if (Date.now() > deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}
