import { chatsOf, settle, turnTimes, workflowsOf, type Bench, type Customer } from '../bench.js';
import type { Contender } from '../contender.js';
import { longConversation } from '../generated.js';
import { atRest, historySize, type HistorySize } from '../history.js';
import { costFindings, costsOf, statementsTable, type Costs } from '../profile.js';
import { atLeast, atMost, findingsTable, progress, ratio, type Finding } from '../report.js';
import { dealer, type Script } from '../script.js';
import { figures, interleave, median, sum, timed, type Figures } from '../statistics.js';

/** "Flat" allows for runs that start or end inside one of the two stretches and not the other. */
const FLAT = 1.1;

export interface Round {
  turns: number;
  turnsPerSecond: number;
  turnMs: number[];
  history: HistorySize;
  costs?: Costs;
}

export interface MainRows {
  findings: Finding[];
  /** What `--json` prints. */
  summary: Record<string, object>;
  profile?: string;
}

async function playRound(bench: Bench, contender: Contender, lanes: Script[][]): Promise<Round> {
  let customers: Customer[] = [];
  let seconds = 0;
  const costs = await costsOf(bench, contender, async () => {
    const ms = await bench.withOthersFrozen(contender, () =>
      timed(async () => (customers = await bench.playLanes(contender, lanes))),
    );
    seconds = ms / 1000;
    await settle();
  });
  const history = await historySize(bench.servers.client, workflowsOf(chatsOf(customers)));
  await bench.end(chatsOf(customers));
  const turnMs = turnTimes(customers);
  return { turns: turnMs.length, turnsPerSecond: turnMs.length / seconds, turnMs, history, costs };
}

/** Rounds with many conversations at once, and then with one at a time. */
export async function playRounds(
  bench: Bench,
  contenders: Contender[],
): Promise<Record<'together' | 'alone', Map<string, Round[]>>> {
  const { rounds, concurrency, turns, aloneTurns } = bench.options;
  const play = (lanes: number, turnsEach: number): Promise<Map<string, Round[]>> => {
    const deal = dealer(bench.scripts);
    return interleave(contenders, rounds, () => {
      progress(`A round of ${lanes * turnsEach} turns, ${lanes} at once`);
      const dealt = deal(lanes, turnsEach);
      return (contender) => playRound(bench, contender, dealt);
    });
  };
  return { together: await play(concurrency, turns), alone: await play(1, aloneTurns) };
}

export const throughputOf = (results: Map<string, Round[]>): Figures =>
  figures(results, (rounds) => median(rounds.map((round) => round.turnsPerSecond)));

export const medianTurnOf = (results: Map<string, Round[]>): Figures =>
  figures(results, (rounds) => median(rounds.flatMap((round) => round.turnMs)));

const historyOf = (results: Map<string, Round[]>, unit: keyof HistorySize): Figures =>
  figures(
    results,
    (rounds) => sum(rounds.map(({ history }) => history[unit])) / sum(rounds.map(({ turns }) => turns)),
  );

/** Compares the first fifth of one long conversation with the last. */
async function flatHistory(bench: Bench): Promise<Finding[]> {
  const turns = bench.options.flatTurns;
  const stretch = Math.floor(turns / 5);
  if (stretch === 0) return [];
  progress(`One conversation of ${turns} turns`);
  const customer = bench.customer(bench.countersign, longConversation(turns));
  const { client } = bench.servers;
  const bytesSoFar = async (): Promise<number> =>
    (await historySize(client, workflowsOf([customer.chat]))).bytes;
  // A message that comes at once may share a workflow task with the turn before, which is a matter of chance.
  const playStretch = async (): Promise<number> => {
    for (let turn = 0; turn < stretch; turn++) {
      await customer.takeTurns(1);
      await atRest(client, String(customer.chat.workflowId));
    }
    return bytesSoFar();
  };
  const early = await playStretch();
  await customer.takeTurns(turns - 2 * stretch);
  await settle();
  const beforeLate = await bytesSoFar();
  const late = (await playStretch()) - beforeLate;
  await bench.end([customer.chat]);
  return [
    { measure: `History bytes a turn, turns 1 to ${stretch}`, figures: { countersign: early / stretch } },
    {
      measure: `History bytes a turn, turns ${turns - stretch + 1} to ${turns}`,
      figures: { countersign: late / stretch },
      targets: [atMost(FLAT, 'x the early turns', late / early)],
    },
  ];
}

export async function mainRows(bench: Bench): Promise<MainRows> {
  const { concurrency, profile } = bench.options;
  const { together, alone } = await playRounds(bench, bench.contenders);
  const rate = throughputOf(together);
  const turn = medianTurnOf(alone);
  const bytes = historyOf(together, 'bytes');
  const rates = (rounds: Round[]): number[] => rounds.map((round) => round.turnsPerSecond);

  const findings: Finding[] = [
    {
      measure: `Turns a second, ${concurrency} at once`,
      figures: rate,
      targets: [
        atLeast(2, 'x plugin', ratio(rate.countersign, rate.plugin)),
        atLeast(1.5, 'x plugin_local', ratio(rate.countersign, rate.plugin_local)),
      ],
    },
    { measure: '  slowest round', figures: figures(together, (rounds) => Math.min(...rates(rounds))) },
    { measure: '  fastest round', figures: figures(together, (rounds) => Math.max(...rates(rounds))) },
    {
      measure: 'Median turn alone, ms',
      figures: turn,
      targets: [atMost(0.5, 'x plugin', ratio(turn.countersign, turn.plugin))],
    },
    {
      measure: 'History bytes a turn',
      figures: bytes,
      targets: [atLeast(15, 'x smaller than plugin', ratio(bytes.plugin, bytes.countersign))],
    },
    ...(await flatHistory(bench)),
  ];
  const summary = Object.fromEntries(
    bench.contenders.map(({ name }) => [
      name,
      { turns_per_second: rate[name], median_turn_ms: turn[name], history_bytes_per_turn: bytes[name] },
    ]),
  );
  if (!profile) return { findings, summary };

  const costs = findingsTable([
    ...costFindings(`${concurrency} at once`, together),
    ...costFindings('Alone', alone),
    { measure: 'History events a turn', figures: historyOf(together, 'events') },
  ]);
  return { findings, summary, profile: `${costs}\n\n${statementsTable(together.get('countersign') ?? [])}` };
}
