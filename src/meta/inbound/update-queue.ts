import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import pLimit from 'p-limit';
import { Configuration } from '../../configuration/configuration.js';
import type { ProjectConfig } from '../../configuration/project-config.js';
import { Outbox } from '../../conversations/outbox.js';
import { Cipher, type Sealed } from '../../platform/crypto/cipher.js';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/sql.js';
import { log } from '../../platform/log.js';
import { digestOf } from '../address.js';
import { Threads } from '../threads.js';
import { Arrivals, type Route } from './arrivals.js';
import { Receipts } from './receipts.js';
import { identityOf, type Update } from './update.js';

const LANES_AT_ONCE = 4;
const SWEEP_BATCH = 200;
const FORGET_BATCH = 5000;
/** Meta delivers an update again for up to 7 days. */
const REMEMBERED_DAYS = 10;

/** The route is stored with the update, so that changing the channel cannot lose what has been accepted. */
export interface Routed {
  route: Route;
  update: Update;
}

/**
 * Keeps updates from before Meta gets its 200 until they are handled. Each customer's form a lane, which is
 * handled oldest first. The process that took them starts at once, and the sweep finishes what it leaves.
 */
@Injectable()
export class UpdateQueue implements BeforeApplicationShutdown {
  private readonly limit = pLimit(LANES_AT_ONCE);
  private readonly waitingLanes = new Set<string>();
  private readonly work = new Set<Promise<void>>();
  private stopping = false;

  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly configuration: Configuration,
    private readonly outbox: Outbox,
    private readonly threads: Threads,
    private readonly arrivals: Arrivals,
    private readonly receipts: Receipts,
  ) {}

  /** One statement, however large the batch. */
  async add(project: ProjectConfig, batch: Routed[]): Promise<void> {
    const now = Date.now();
    const rows = batch.map(({ route, update }) => {
      const { phone, userId = '' } = update.address;
      return {
        digest: digestOf(project, route, 'update', identityOf(update)),
        lane: digestOf(project, route, 'lane', phone ?? userId).toString('hex'),
        body: this.cipher.seal({ route, update }),
        at: new Date(Math.min(update.at, now)),
      };
    });
    // Inserting in the order of the keys keeps two overlapping batches from deadlocking.
    const added = await this.db.rows<{ lane: string }>`
      INSERT INTO meta_updates (project_id, wake_at, digest, lane, body, happened_at, place)
      SELECT ${project.id}, ${this.outbox.wakeAt(new Date(now))}, * FROM unnest(
        ${rows.map((row) => row.digest)}::bytea[], ${rows.map((row) => row.lane)}::text[],
        ${rows.map((row) => row.body)}::bytea[], ${rows.map((row) => row.at)}::timestamptz[]) WITH ORDINALITY
      ORDER BY 3, 7 ON CONFLICT DO NOTHING RETURNING lane`;
    for (const { lane } of added) this.start(lane);
  }

  async sweep(): Promise<boolean> {
    if (this.waitingLanes.size >= SWEEP_BATCH) return false;
    const overdue = await this.db.rows<{ lane: string }>`
      UPDATE meta_updates SET wake_at = ${this.outbox.wakeAt(new Date())} WHERE digest = ANY (ARRAY(
        SELECT digest FROM meta_updates WHERE wake_at < now() ORDER BY wake_at LIMIT ${SWEEP_BATCH} FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING lane`;
    for (const { lane } of overdue) this.start(lane);
    return false;
  }

  /** Resolves to true when more may be waiting. */
  async forgetOld(): Promise<boolean> {
    const forgotten = await this.db.rows`
      DELETE FROM meta_updates WHERE digest = ANY (ARRAY(
        SELECT digest FROM meta_updates WHERE received_at < now() - make_interval(days => ${REMEMBERED_DAYS}) AND lane IS NULL
        LIMIT ${FORGET_BATCH} FOR UPDATE SKIP LOCKED))
      RETURNING 1`;
    return forgotten.length === FORGET_BATCH;
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping = true;
    await Promise.all(this.work);
  }

  private start(lane: string): void {
    if (this.waitingLanes.has(lane)) return;
    this.waitingLanes.add(lane);
    const work = this.limit(() => this.drain(lane))
      .catch((error: unknown) =>
        log.warn({ error }, "could not handle one of Meta's updates; the sweep will"),
      )
      .finally(() => this.work.delete(work));
    this.work.add(work);
  }

  private async drain(lane: string): Promise<void> {
    this.waitingLanes.delete(lane);
    let more = true;
    while (more && !this.stopping) more = await this.db.transaction((tx) => this.handleNext(tx, lane));
  }

  /** True when the lane holds more. */
  private async handleNext(tx: Transaction, lane: string): Promise<boolean> {
    await tx.lock(lane);
    const [next, another] = await tx.rows<{
      digest: Buffer;
      project_id: string;
      body: Sealed<Routed>;
      happened_at: Date;
    }>`
      SELECT digest, project_id, body, happened_at FROM meta_updates WHERE lane = ${lane}
      ORDER BY happened_at, received_at, place LIMIT 2`;
    if (!next) return false;
    const { route, update } = this.cipher.open(next.body);
    const project = await this.configuration.current(tx, next.project_id);
    const threads = await this.threads.lock(tx, project, route, update.address);
    const arrival = { tx, project, route, threads, at: next.happened_at };

    if (update.kind === 'message') await this.arrivals.hear(arrival, update);
    else if (update.kind === 'receipt') await this.receipts.applyReceipt(arrival, update);
    else if (update.kind === 'watermark') await this.receipts.applyWatermark(arrival, update);
    else if (!(await this.receipts.claimEcho(arrival, update))) await this.arrivals.takeOver(arrival, update);

    await tx.run`UPDATE meta_updates SET lane = NULL, body = NULL, wake_at = NULL WHERE digest = ${next.digest}`;
    return another !== undefined;
  }
}
