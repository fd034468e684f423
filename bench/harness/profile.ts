import type { Bench } from './bench.js';
import type { Contender } from './contender.js';
import { format, table, type Finding } from './report.js';
import { figures, sum } from './statistics.js';
import { cpuMs, statementsDuring, type Statement } from './usage.js';

export interface Costs {
  cpu: Record<string, number>;
  statements: Statement[];
}

type Rounds = { turns: number; costs?: Costs }[];

const QUERY_CHARACTERS = 110;
const turnsIn = (rounds: Rounds): number => sum(rounds.map(({ turns }) => turns));
const statementsIn = (rounds: Rounds): Statement[] => rounds.flatMap(({ costs }) => costs?.statements ?? []);

function cpuSoFar({ servers, contenders }: Bench, contender: Contender): Record<string, number> {
  const { user, system } = process.cpuUsage();
  return {
    'the contender': cpuMs(contender.pid),
    Temporal: cpuMs(servers.temporal.pid),
    PostgreSQL: cpuMs(servers.postgres.pid),
    'mocks and load': (user + system) / 1000,
    'idle contenders': sum(contenders.filter((other) => other !== contender).map(({ pid }) => cpuMs(pid))),
  };
}

/** Does the work, and says what it cost if a profile was asked for. */
export async function costsOf(
  bench: Bench,
  contender: Contender,
  work: () => Promise<void>,
): Promise<Costs | undefined> {
  if (!bench.options.profile) return work().then(() => undefined);
  const before = cpuSoFar(bench, contender);
  const statements = await statementsDuring(bench.servers.sql, contender.name, work);
  const spent = Object.entries(cpuSoFar(bench, contender)).map(
    ([name, ms]) => [name, ms - (before[name] ?? 0)] as const,
  );
  return { cpu: Object.fromEntries(spent), statements };
}

export function costFindings(load: string, results: Map<string, Rounds>): Finding[] {
  const perTurn = (measure: string, total: (rounds: Rounds) => number[]): Finding => ({
    measure: `${load}: ${measure}`,
    figures: figures(results, (rounds) => sum(total(rounds)) / turnsIn(rounds)),
  });
  const processes = Object.keys(results.get('countersign')?.[0]?.costs?.cpu ?? {});
  return [
    ...processes.map((name) =>
      perTurn(`CPU ms a turn, ${name}`, (rounds) => rounds.map(({ costs }) => costs?.cpu[name] ?? 0)),
    ),
    perTurn('SQL statements a turn', (rounds) => statementsIn(rounds).map(({ calls }) => calls)),
  ];
}

export function statementsTable(rounds: Rounds): string {
  const turns = turnsIn(rounds);
  const rows = [...Map.groupBy(statementsIn(rounds), ({ query }) => query)]
    .map(([query, all]) => ({
      query,
      calls: sum(all.map(({ calls }) => calls)),
      ms: sum(all.map(({ ms }) => ms)),
    }))
    .sort((a, b) => b.calls - a.calls)
    .map(({ query, calls, ms }) => [
      query.replace(/\s+/g, ' ').trim().slice(0, QUERY_CHARACTERS),
      format(calls / turns),
      (ms / turns).toFixed(3),
    ]);
  return table(["Countersign's statements", 'Calls a turn', 'Execution ms a turn'], rows);
}
