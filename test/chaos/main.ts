import { Command, InvalidArgumentError, Option } from 'commander';
import { GUARDS } from './guards.js';
import { formatReport, hasPassed, nameOf } from './report.js';
import { runSuite, type Options } from './suite.js';

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  return Number(text);
};

const options = new Command('npm run chaos --')
  .description('Runs Countersign under a seeded schedule of faults, and checks its promises')
  .option('--seed <n>', 'decides the requests, the decisions and the faults', wholeNumber(0, 2 ** 32), 1)
  .option('--conversations <n>', 'how many conversations', wholeNumber(1, 5000), 200)
  .option('--writes <n>', 'requests for a write in each conversation', wholeNumber(1, 50), 6)
  .option('--faults <n>', 'kills, pauses and restarts of processes', wholeNumber(0, 1000), 50)
  .addOption(
    new Option('--break <guard>', 'run a copy of the build that lacks this guard').choices(
      Object.keys(GUARDS),
    ),
  )
  .parse()
  .opts<Options>();

const interrupted = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupted.abort());

if (options.break) console.log(`Expect "${GUARDS[options.break].caughtBy}": the guard is broken.`);
try {
  const result = await runSuite({
    ...options,
    signal: interrupted.signal,
    onRound: ({ requests, faults }, number, of) =>
      console.error(
        `Round ${number} of ${of}: ${[`${requests.length} requests`, ...faults.map(nameOf)].join(', ')}`,
      ),
  });
  console.log(`\n${formatReport(result)}`);
  process.exit(hasPassed(result) ? 0 : 1);
} catch (error) {
  console.error(interrupted.signal.aborted ? 'Interrupted.' : error);
  // Clients may still be retrying against the cluster, which has been stopped.
  process.exit(2);
}
