import { execFile } from 'node:child_process';
import { CLI } from './server-process.js';

/** Runs a `countersign` command to its end. */
export function runCli(args: string[], env: Record<string, string | undefined> = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [CLI, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}
