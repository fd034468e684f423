import { Injectable } from '@nestjs/common';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Connections } from '../integrations/connections.js';
import type { Connector, Credentials } from '../integrations/kit/connector.js';
import type { VendorApi } from '../integrations/kit/vendor-api.js';
import type { Called } from '../integrations/vendor-call.js';
import { closeOperation, openOperation } from '../operations/operation-log.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';
import { Settings } from '../platform/settings.js';
import { backoffMs, HOUR_MS } from '../platform/time.js';
import { callNamed } from './linked.js';

const BATCH = 10;
/** Longer than an errand's requests can take, so that no two workers run the same one. */
const LEASE_SECONDS = 120;
const ATTEMPTS_BEFORE_ALERT = 3;
/** About two days of trying. */
const MAX_ATTEMPTS = 75;

export interface Errand {
  project_id: string;
  kind: string;
  subject: string;
  connection: string;
}

type Claimed = Errand & { version: number; attempts: number };
type Runner = (project: ProjectConfig, errand: Errand) => Promise<Called<void>>;

/** Requests that bring a vendor in line with our records. They are stored with the change, and so survive a crash. */
@Injectable()
export class Errands {
  private readonly runners = new Map<string, Runner>();

  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly connections: Connections,
  ) {}

  /** `work` must be harmless twice, and act on its subject as it is by then. */
  define<Given extends Credentials>(
    kind: string,
    vendor: Connector<Given>,
    work: (api: VendorApi<Given>, errand: Errand, project: ProjectConfig) => Promise<void>,
  ): void {
    this.runners.set(kind, (project, errand) =>
      callNamed(this.connections, { vendor, project, slug: errand.connection }, 'write', (api) =>
        work(api, errand, project),
      ),
    );
  }

  /** An errand that is under way runs once more afterwards. */
  async queue(tx: Transaction, { project_id, kind, subject, connection }: Errand): Promise<void> {
    await tx.run`
      INSERT INTO errands (project_id, kind, subject, connection) VALUES (${project_id}, ${kind}, ${subject}, ${connection})
      ON CONFLICT (project_id, kind, subject) DO UPDATE SET version = errands.version + 1`;
  }

  /** Resolves to true when more may be waiting. */
  async runDue(): Promise<boolean> {
    const due = await this.db.rows<Claimed>`
      WITH due AS MATERIALIZED (
        SELECT project_id, kind, subject FROM errands WHERE due_at <= now() ORDER BY due_at LIMIT ${BATCH} FOR UPDATE SKIP LOCKED)
      UPDATE errands SET due_at = now() + make_interval(secs => ${LEASE_SECONDS}), attempts = attempts + 1
      WHERE (project_id, kind, subject) IN (TABLE due) RETURNING *`;
    await Promise.all(due.map((errand) => this.run(errand)));
    return due.length === BATCH;
  }

  private async run(errand: Claimed): Promise<void> {
    const { project_id, kind, subject, connection, version, attempts } = errand;
    const project = await this.configuration.current(this.db, project_id);
    const called = await this.runners.get(kind)?.(project, errand);
    if (!called) return;

    const item = { project_id, kind: 'failed_errand', subject: `${kind}/${subject}` } as const;
    const isDone = called.kind === 'succeeded';
    const waitMs = isDone
      ? 0
      : backoffMs(attempts, this.settings.env.COUNTERSIGN_RETRY_SECONDS * 1000, HOUR_MS);
    await this.db.transaction(async (tx) => {
      if (isDone || attempts >= MAX_ATTEMPTS)
        await tx.run`DELETE FROM errands WHERE (project_id, kind, subject, version) = (${project_id}, ${kind}, ${subject}, ${version})`;
      await tx.run`
        UPDATE errands SET due_at = now() + make_interval(secs => ${waitMs / 1000})
        WHERE (project_id, kind, subject) = (${project_id}, ${kind}, ${subject})`;
      if (isDone) await closeOperation(tx, item);
      else if (attempts >= ATTEMPTS_BEFORE_ALERT)
        await openOperation(tx, { ...item, conversation_id: null, source: connection, reason: called.code });
    });
  }
}
