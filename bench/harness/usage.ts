/** What the processes and the database have spent. The process figures come from /proc, so they need Linux. */
import { readFileSync } from 'node:fs';
import type pg from 'pg';
import { sum } from './statistics.js';

const MS_A_TICK = 10;

/** With its children, both running and ended: PostgreSQL has one for each connection. */
export function cpuMs(pid: number): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return sum(fields.slice(11, 15).map(Number)) * MS_A_TICK + sum(children.map(Number).map(cpuMs));
  } catch (error) {
    // A child can end between being listed and being read.
    if (
      process.platform === 'linux' &&
      ['ENOENT', 'ESRCH'].includes(String((error as NodeJS.ErrnoException).code))
    )
      return 0;
    throw error;
  }
}

export function peakMemoryMb(pid: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

export interface Statement {
  query: string;
  calls: number;
  ms: number;
}

/** The statements that one database ran during the work, BEGIN and COMMIT among them. */
export async function statementsDuring(
  sql: pg.Client,
  database: string,
  work: () => Promise<unknown>,
): Promise<Statement[]> {
  await sql.query('SELECT pg_stat_statements_reset()');
  await work();
  const { rows } = await sql.query<Statement>(
    `SELECT query, calls::integer, total_exec_time AS ms
     FROM pg_stat_statements JOIN pg_database d ON d.oid = dbid WHERE datname = $1`,
    [database],
  );
  return rows;
}
