import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres, type EmbeddedPostgres } from '../../cli/embedded/postgres.js';
import { startTemporal, type EmbeddedTemporal } from '../../cli/embedded/temporal.js';
import { ServerProcess } from '../support/server-process.js';
import type { Fault } from './plan.js';

/** SIGQUIT is PostgreSQL's crash: every backend ends at once, and the next start recovers from the log. */
const CRASH_SIGNALS = { postgres: 'SIGQUIT', temporal: 'SIGKILL' };

/** A deployment of its own: PostgreSQL, Temporal, two APIs and two workers. */
export class Cluster {
  readonly rootKey = randomBytes(24).toString('hex');
  api: ServerProcess[] = [];
  worker: ServerProcess[] = [];
  private postgres?: EmbeddedPostgres;
  private temporal?: EmbeddedTemporal;
  private readonly stopping = new AbortController();

  constructor(private readonly folder: string) {}

  get processes() {
    return [...this.api, ...this.worker];
  }

  async start(cli: string, modelUrl: string) {
    await this.startService('postgres');
    await this.startService('temporal');
    const env = {
      DATABASE_URL: this.postgres!.url,
      TEMPORAL_ADDRESS: this.temporal!.address,
      OPENAI_BASE_URL: modelUrl,
      COUNTERSIGN_MODEL: 'scripted',
      COUNTERSIGN_ROOT_KEY: this.rootKey,
      COUNTERSIGN_ENCRYPTION_KEYS: `1:${randomBytes(32).toString('base64')}`,
      COUNTERSIGN_ALLOW_HOSTS: '127.0.0.1',
      COUNTERSIGN_RETRY_SECONDS: '0.2',
      // Short, so that runs also complete and continue as new in the middle of the faults.
      COUNTERSIGN_IDLE_SECONDS: '30',
      COUNTERSIGN_HISTORY_EVENTS: '150',
    };
    const pair = (command: string) => [0, 1].map(() => new ServerProcess([command], env, cli));
    this.api = pair('serve');
    this.worker = pair('worker');
    await Promise.all(this.processes.map((server) => server.start()));
  }

  /** Strikes at once, and resolves when the target is back. It stays down at least until `until` resolves. */
  async inflict(fault: Fault, until?: Promise<unknown>) {
    const downtime = async () => {
      await Promise.all([sleep(fault.downMs), until]);
      this.stopping.signal.throwIfAborted();
    };
    if (fault.target === 'postgres' || fault.target === 'temporal') {
      const service = this[fault.target]!;
      if (fault.action === 'kill') process.kill(service.pid, CRASH_SIGNALS[fault.target]);
      await (fault.action === 'kill' ? service.exited : service.stop());
      await downtime();
      return this.startService(fault.target);
    }
    const server = this[fault.target][fault.index];
    if (fault.action === 'pause') {
      server.signal('SIGSTOP');
      await downtime();
      return server.signal('SIGCONT');
    }
    await Promise.all([server.stop(), downtime()]);
    await server.start();
  }

  async stop() {
    this.stopping.abort();
    await Promise.all(this.processes.map((server) => server.stop()));
    await Promise.all([this.postgres?.stop(), this.temporal?.stop()]);
  }

  private async startService(name: 'postgres' | 'temporal') {
    const options = { folder: this.folder, port: this[name]?.port };
    if (name === 'postgres') this.postgres = await startPostgres(options);
    else this.temporal = await startTemporal(options);
    if (options.port && options.port !== this[name]!.port)
      throw new Error(`Another program took ${name}'s port while it was down. Run the suite again.`);
  }
}
