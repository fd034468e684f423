import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { newestFirst, pageInOrder, type Page, type PageQuery } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { Settings } from '../platform/settings.js';
import { SimulationResult, SimulationRun } from './run.entity.js';
import type { Counts, ResultsQuery, ResultView, RunView } from './run.schema.js';
import type { Trial } from './trials.js';

const MAX_RUNNING = 5;
/** A run is given up after this many sweep intervals without a sign of life. */
const SWEEPS_ALIVE = 6;

type Tallied = Counts & Pick<SimulationResult, 'run_id' | 'simulation'>;

/** Runs and their results. A run leaves `running` once, by a compare-and-set. */
@Injectable()
export class RunStore {
  private readonly aliveSeconds: number;

  constructor(
    settings: Settings,
    private readonly db: Database,
    private readonly cipher: Cipher,
  ) {
    this.aliveSeconds = SWEEPS_ALIVE * settings.env.COUNTERSIGN_SWEEP_SECONDS;
  }

  async create({ project }: Caller, simulations: string[], repeat: number): Promise<SimulationRun> {
    return this.db.transaction(async (tx) => {
      await tx.lock(`simulation runs ${project.id}`);
      const running = await tx.rows`
        SELECT FROM simulation_runs WHERE project_id = ${project.id} AND status = 'running' AND alive_until > now()`;
      if (running.length >= MAX_RUNNING)
        throw Problem.conflict(
          'too_many_runs',
          `${MAX_RUNNING} runs are under way. Wait for one, or cancel it.`,
        );
      return tx.one<SimulationRun>`
        INSERT INTO simulation_runs (id, project_id, simulations, repeat, status, alive_until)
        VALUES (${uuid()}, ${project.id}, ${simulations}, ${repeat}, 'running', now() + make_interval(secs => ${this.aliveSeconds}))
        RETURNING *`;
    });
  }

  /** False once the run has been cancelled or given up. */
  async keepAlive({ id }: SimulationRun): Promise<boolean> {
    const alive = await this.db.first`
      UPDATE simulation_runs SET alive_until = now() + make_interval(secs => ${this.aliveSeconds})
      WHERE id = ${id} AND status = 'running' RETURNING 1`;
    return alive !== undefined;
  }

  /** False when the run has ended, and so takes no more results. */
  async record(
    run: SimulationRun,
    { simulation, attempt, duration_ms }: Pick<SimulationResult, 'simulation' | 'attempt' | 'duration_ms'>,
    { conversationId, report }: Trial,
  ): Promise<boolean> {
    const verdict = report.failures.length > 0 ? 'failed' : 'passed';
    const stored = await this.db.first`
      INSERT INTO simulation_results (id, project_id, run_id, simulation, attempt, status, conversation_id, report, duration_ms)
      SELECT ${uuid()}, project_id, id, ${simulation}, ${attempt}, ${report.error ? 'error' : verdict},
        (SELECT id FROM conversations WHERE id = ${conversationId}), ${this.cipher.seal(report)}, ${duration_ms}
      FROM simulation_runs WHERE id = ${run.id} AND status = 'running' FOR SHARE RETURNING 1`;
    return stored !== undefined;
  }

  /** It has passed only with every one of its results, and each of them a pass. */
  async finish({ id, simulations, repeat }: SimulationRun): Promise<void> {
    const passed = await this.db.manager.countBy(SimulationResult, { run_id: id, status: 'passed' });
    await this.end(id, passed === simulations.length * repeat ? 'passed' : 'failed');
  }

  async end(id: string, status: SimulationRun['status']): Promise<boolean> {
    const ended = await this.db.first`
      UPDATE simulation_runs SET status = ${status}, finished_at = now() WHERE id = ${id} AND status = 'running' RETURNING 1`;
    return ended !== undefined;
  }

  async cancel(caller: Caller, id: string): Promise<RunView> {
    await this.owned(caller, id);
    if (!(await this.end(id, 'cancelled')))
      throw Problem.conflict('not_running', 'This run has ended already.');
    return this.get(caller, id);
  }

  async get(caller: Caller, id: string): Promise<RunView> {
    const run = await this.owned(caller, id);
    return runView(run, await this.tally([run]));
  }

  async list({ project }: Caller, query: PageQuery): Promise<Page<RunView>> {
    await this.giveUpDead(project.id);
    const page = await newestFirst(this.db, SimulationRun, { project_id: project.id }, query);
    const tallied = await this.tally(page.data);
    return { ...page, data: page.data.map((run) => runView(run, tallied)) };
  }

  async results(
    caller: Caller,
    id: string,
    { simulation, status, ...paging }: ResultsQuery,
  ): Promise<Page<ResultView>> {
    const { project_id } = await this.owned(caller, id);
    const filters = { project_id, run_id: id, simulation, status };
    const page = await pageInOrder(this.db, SimulationResult, filters, { ...paging, order: 'oldest' });
    return { ...page, data: page.data.map((result) => this.resultView(result)) };
  }

  private resultView({
    id,
    simulation,
    attempt,
    status,
    conversation_id,
    duration_ms,
    report,
  }: SimulationResult): ResultView {
    return { id, simulation, attempt, status, conversation_id, duration_ms, ...this.cipher.open(report) };
  }

  private async owned({ project }: Caller, id: string): Promise<SimulationRun> {
    await this.giveUpDead(project.id);
    const run = await this.db.manager.findOneBy(SimulationRun, { id, project_id: project.id });
    if (!run) throw Problem.notFound('simulation run');
    return run;
  }

  /** Done by whoever looks, so that no process polls for a feature that may not be in use. */
  private async giveUpDead(projectId: string): Promise<void> {
    await this.db.run`
      UPDATE simulation_runs SET status = 'interrupted', finished_at = alive_until
      WHERE project_id = ${projectId} AND status = 'running' AND alive_until <= now()`;
  }

  private async tally(runs: SimulationRun[]): Promise<Map<string, Counts>> {
    const rows = await this.db.rows<Tallied>`
      SELECT run_id, simulation, count(*) FILTER (WHERE status = 'passed')::integer AS passed,
        count(*) FILTER (WHERE status = 'failed')::integer AS failed,
        count(*) FILTER (WHERE status = 'error')::integer AS errors
      FROM simulation_results WHERE run_id = ANY (${runs.map(({ id }) => id)}) GROUP BY run_id, simulation`;
    return new Map(rows.map(({ run_id, simulation, ...counts }) => [`${run_id} ${simulation}`, counts]));
  }
}

function runView(run: SimulationRun, tallied: Map<string, Counts>): RunView {
  const { id, status, repeat } = run;
  const simulations = run.simulations.map((slug) => ({
    slug,
    ...(tallied.get(`${id} ${slug}`) ?? { passed: 0, failed: 0, errors: 0 }),
  }));
  const sum = (count: keyof Counts): number =>
    simulations.reduce((total, counts) => total + counts[count], 0);
  return {
    id,
    status,
    repeat,
    total: simulations.length * repeat,
    passed: sum('passed'),
    failed: sum('failed'),
    errors: sum('errors'),
    simulations,
    created_at: run.created_at.toISOString(),
    finished_at: run.finished_at?.toISOString() ?? null,
  };
}
