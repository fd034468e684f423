import { execFileSync } from 'node:child_process';

export interface RunningProcess {
  pid: number;
  parent: number;
  command: string;
}

/** Every live process. One that has ended but is not yet reaped does not count. */
export function runningProcesses(): RunningProcess[] {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent, , ...words]) => ({
      pid: Number(pid),
      parent: Number(parent),
      command: words.join(' '),
    }));
}

/** A process and all that it started, parents first. */
export function processTree(root: number, all = runningProcesses()): RunningProcess[] {
  return [
    ...all.filter(({ pid }) => pid === root),
    ...all.filter(({ parent }) => parent === root).flatMap(({ pid }) => processTree(pid, all)),
  ];
}

export function survivorsOf(processes: RunningProcess[]): RunningProcess[] {
  return runningProcesses().filter((now) => processes.some(({ pid }) => pid === now.pid));
}
