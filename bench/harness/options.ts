import { Command, InvalidArgumentError, Option } from 'commander';
import { CONTENDERS, type ContenderName } from './contender.js';

export interface Options {
  data?: string;
  json?: boolean;
  only: ContenderName[];
  profile?: string;
  main: boolean;
  slowModel?: boolean;
  firstToken?: boolean;
  knowledge?: string | true;
  long?: boolean;
  backlog?: boolean;
  scale?: boolean;
  rounds: number;
  concurrency: number;
  turns: number;
  aloneTurns: number;
  warmUp: number;
  flatTurns: number;
  longTurns: number;
  modelMs: number;
  questions: number;
  waiting: number;
  stored: number;
}

const atLeast = (least: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least) {
    throw new InvalidArgumentError(`It must be a whole number, at least ${least}.`);
  }
  return Number(text);
};

const EXTRA_ROWS = {
  slowModel: true,
  firstToken: true,
  knowledge: true,
  long: true,
  backlog: true,
  scale: true,
};

export function readOptions(): Options {
  return new Command('npm run bench --')
    .description('Measures Countersign beside its peers. docs/performance.md explains each row.')
    .option('--data <folder>', 'recorded conversations to replay, in place of a generated set')
    .addOption(new Option('--json', 'end with the main figures as one line of JSON').conflicts('main'))
    .addOption(
      new Option('--only <contenders...>', 'run Countersign and only these')
        .choices(CONTENDERS)
        .default(CONTENDERS, 'all'),
    )
    .addOption(
      new Option(
        '--profile [folder]',
        "count CPU time, SQL and events, and keep Countersign's CPU profile",
      ).preset('bench/profiles'),
    )
    .optionsGroup('Rows:')
    .option('--no-main', 'leave out throughput, median turn and history')
    .option('--slow-model', 'add the time to reply with a slow model')
    .option('--first-token', 'add the wait before the first streamed token')
    .option(
      '--knowledge [folder]',
      'add the time to answer from help articles, generated if no folder is given',
    )
    .option('--long', 'add a late turn of one conversation against an early one')
    .option('--backlog', 'add conversations waiting on approvals')
    .option('--scale', 'add lists, searches, limits and audit on a large database')
    .addOption(new Option('--all', 'add every row').implies(EXTRA_ROWS))
    .optionsGroup('Sizes:')
    .option('--rounds <n>', 'interleaved rounds', atLeast(1), 3)
    .option('--concurrency <n>', 'conversations at once', atLeast(1), 20)
    .option('--turns <n>', 'turns a round in each of those lanes', atLeast(1), 10)
    .option('--alone-turns <n>', 'turns a round with one conversation at a time', atLeast(1), 30)
    .option('--warm-up <n>', 'unmeasured turns in each lane', atLeast(0), 5)
    .option('--flat-turns <n>', 'the turn to which history must stay flat; 0 leaves it out', atLeast(0), 500)
    .option('--long-turns <n>', 'the late turn of --long', atLeast(10), 200)
    .option('--model-ms <n>', "the slow model's time a call", atLeast(1), 500)
    .option('--questions <n>', 'at most this many questions for --knowledge', atLeast(1), 1000)
    .option('--waiting <n>', 'conversations for --backlog', atLeast(1), 10_000)
    .option('--stored <n>', 'messages, and executions, for --scale', atLeast(1000), 1_000_000)
    .parse()
    .opts<Options>();
}
