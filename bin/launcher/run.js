import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** The user stopped a step, and needs no explanation. */
export class Interrupted extends Error {}

/** Runs a program to its end, passing on any request to stop. A detached one gets it as a whole group. */
export async function run(program, args, options) {
  const child = spawn(program, args, options);
  let interrupted = false;
  const passOn = (signal) => {
    interrupted = true;
    process.kill(options.detached ? -child.pid : child.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  const [code, signal] = await once(child, 'exit').finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  });
  return { exitCode: code ?? 128 + constants.signals[signal], interrupted };
}

/** One step of preparation. Its output goes to standard error, which keeps the command's own output clean. */
export async function step(title, [program, ...args], cwd) {
  console.error(`==> ${title}`);
  const started = Date.now();
  const { exitCode, interrupted } = await run(program, args, {
    cwd,
    detached: true,
    stdio: ['ignore', 2, 2],
  });
  if (interrupted) throw new Interrupted();
  if (exitCode !== 0) throw new Error(`"${[program, ...args].join(' ')}" failed with exit code ${exitCode}.`);
  console.error(`    done in ${((Date.now() - started) / 1000).toFixed(1)} s`);
}
