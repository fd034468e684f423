import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import type { Page } from '../../src/platform/http/paging.js';
import type { ResultView, RunView } from '../../src/simulations/run.schema.js';
import { ApiClient, ignoring, withApiOptions, type ApiOptions } from '../api-client.js';
import { CliError } from '../cli-error.js';
import { progressOf, reportOn } from '../simulate/report.js';

const RUNS = '/v1/simulation-runs';
const POLL_MS = 300;

type Options = ApiOptions & { repeat: number; concurrency: number; junit?: string };

async function simulate(slugs: string[], { repeat, concurrency, junit, ...options }: Options): Promise<void> {
  const api = ApiClient.find(options);
  const simulations = slugs.length > 0 ? slugs : undefined;
  const run = await follow(
    api,
    await api.request<RunView>('POST', RUNS, { simulations, repeat, concurrency }),
  );
  const results = await resultsOf(api, run.id);
  console.log(reportOn(run, results));
  if (junit) await writeJunit(junit, run, results);
  if (run.status === 'cancelled') console.error('The run was cancelled.');
  if (run.status === 'interrupted')
    console.error('The run was interrupted: the process that played it stopped.');
  if (run.status !== 'passed') process.exitCode = 1;
}

/** Progress goes to standard error, which leaves standard output to the report. Ctrl-C cancels the run. */
async function follow(api: ApiClient, started: RunView): Promise<RunView> {
  const path = `${RUNS}/${started.id}`;
  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort());
  console.error(`Run ${started.id}`);
  let run = started;
  while (run.status === 'running') {
    await sleep(POLL_MS);
    if (interrupt.signal.aborted) await api.request('POST', `${path}/cancel`).catch(ignoring(409));
    const before = progressOf(run);
    run = await api.request<RunView>('GET', path);
    if (run.status === 'running' && progressOf(run) !== before) console.error(progressOf(run));
  }
  return run;
}

async function resultsOf(api: ApiClient, id: string, cursor?: string): Promise<ResultView[]> {
  const query = new URLSearchParams({ limit: '200', ...(cursor && { cursor }) });
  const { data, next_cursor } = await api.request<Page<ResultView>>(
    'GET',
    `${RUNS}/${id}/results?${query.toString()}`,
  );
  return next_cursor ? [...data, ...(await resultsOf(api, id, next_cursor))] : data;
}

async function writeJunit(file: string, run: RunView, results: ResultView[]): Promise<void> {
  const { junitXml } = await import('../simulate/junit.js');
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, junitXml(run, results));
  } catch (error) {
    throw new CliError(`Could not write ${file}: ${(error as Error).message}`);
  }
}

export const simulateCommand = withApiOptions(new Command('simulate'))
  .description("run the project's saved tests; exits 1 unless all of them pass every time")
  .argument('[slugs...]', 'the tests to run (default: all)')
  .option('--repeat <times>', 'how often to play each test', Number, 3)
  .option('--concurrency <count>', 'how many conversations to play at once', Number, 4)
  .option('--junit <file>', 'also write the results as JUnit XML')
  .action(simulate);
