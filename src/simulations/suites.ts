import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import pLimit from 'p-limit';
import type { Caller } from '../access/caller.js';
import { Configuration } from '../configuration/configuration.js';
import { Inbox } from '../conversations/inbox.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { log } from '../platform/log.js';
import { Repeating } from '../platform/repeat.js';
import { Settings } from '../platform/settings.js';
import { RunStore } from './run-store.js';
import type { SimulationRun } from './run.entity.js';
import type { NewRun, RunView } from './run.schema.js';
import { SIMULATIONS, type Simulation } from './simulation.resource.js';
import { Trials } from './trials.js';

const MAX_RESULTS = 5000;

/** Plays runs in the process that accepted them, whether or not their caller is still there. */
@Injectable()
export class Suites implements OnModuleDestroy {
  private readonly playing = new Map<AbortController, Promise<void>>();

  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly inbox: Inbox,
    private readonly runs: RunStore,
    private readonly trials: Trials,
  ) {}

  async start(caller: Caller, request: NewRun): Promise<RunView> {
    const tests = chosenTests(caller, request);
    this.inbox.requireModel(caller.project);
    const run = await this.runs.create(caller, [...tests.keys()], request.repeat);

    const stop = new AbortController();
    const played = this.play(caller, run, tests, request.concurrency, stop)
      .catch((error: unknown) => log.warn({ error, run_id: run.id }, 'could not end a simulation run'))
      .finally(() => this.playing.delete(stop));
    this.playing.set(stop, played);
    return this.runs.get(caller, run.id);
  }

  async onModuleDestroy(): Promise<void> {
    for (const stop of this.playing.keys()) stop.abort();
    await Promise.all(this.playing.values());
  }

  private async play(
    caller: Caller,
    run: SimulationRun,
    tests: Map<string, Simulation>,
    concurrency: number,
    stop: AbortController,
  ): Promise<void> {
    const pulse = new Repeating(
      'keeping a simulation run alive',
      this.settings.env.COUNTERSIGN_SWEEP_SECONDS * 200,
      async () => {
        if (!(await this.runs.keepAlive(run))) stop.abort();
        return false;
      },
    );
    // Round by round, so that a run which is cut short has still tried most tests.
    const plan = Array.from({ length: run.repeat }, (_, round) =>
      [...tests].map(([simulation, test]) => ({ simulation, test, attempt: round + 1 })),
    ).flat();

    await pLimit(concurrency).map(plan, async ({ test, ...which }) => {
      try {
        stop.signal.throwIfAborted();
        const startedAt = performance.now();
        const project = await this.configuration.current(this.db, run.project_id);
        const trial = await this.trials.play({ ...caller, project }, test, stop.signal);
        stop.signal.throwIfAborted();
        const duration_ms = Math.round(performance.now() - startedAt);
        if (!(await this.runs.record(run, { ...which, duration_ms }, trial))) stop.abort();
      } catch (error) {
        if (!stop.signal.aborted) log.warn({ error, run_id: run.id }, 'a simulation run broke off');
        stop.abort();
      }
    });
    await pulse.stop();
    await (stop.signal.aborted ? this.runs.end(run.id, 'interrupted') : this.runs.finish(run));
  }
}

function chosenTests({ project }: Caller, { simulations, repeat }: NewRun): Map<string, Simulation> {
  const saved = project.all(SIMULATIONS);
  const tests = new Map(
    (simulations ?? [...saved.keys()]).map((slug, index) => {
      const test = saved.get(slug);
      if (!test)
        throw Problem.invalid({ field: `simulations.${index}`, message: `there is no simulation "${slug}"` });
      return [slug, test];
    }),
  );
  if (tests.size === 0) throw Problem.conflict('no_simulations', 'This project has no simulations to run.');
  if (tests.size * repeat > MAX_RESULTS)
    throw Problem.invalid({
      field: 'repeat',
      message: `a run may play at most ${MAX_RESULTS} conversations`,
    });
  return tests;
}
