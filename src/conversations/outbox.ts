import { Injectable } from '@nestjs/common';
import type { SignalDefinition } from '@temporalio/common';
import { CONVERSATION_WORKFLOW, SEARCH_ATTRIBUTES, wake, type RunOptions } from '../../workflows/contract.js';
import { Database } from '../platform/database/database.js';
import { log } from '../platform/log.js';
import { Settings } from '../platform/settings.js';
import { requestTrace } from '../platform/telemetry/tracing.js';
import { Temporal } from '../platform/temporal/temporal.js';
import { after } from '../platform/time.js';
import type { LockedConversation } from './conversation.js';

const SIGNAL_DEADLINE_MS = 2000;
const SWEEP_BATCH = 50;

interface Addressee {
  id: string;
  project: string;
  channel: string;
}

/**
 * Makes sure that accepted work is done. The row that owes the work (a conversation, an execution or a
 * delivery) carries a `wake_at`, which only the work itself clears. The signal after the commit is the quick
 * way to the workflow, and the sweep is the sure one.
 */
@Injectable()
export class Outbox {
  private readonly graceMs: number;
  private readonly runOptions: RunOptions;

  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly temporal: Temporal,
  ) {
    const { env } = settings;
    this.graceMs = env.COUNTERSIGN_SWEEP_SECONDS * 1000;
    this.runOptions = {
      idleMs: env.COUNTERSIGN_IDLE_SECONDS * 1000,
      maxEvents: env.COUNTERSIGN_HISTORY_EVENTS,
    };
  }

  /** When work that is due at `dueAt` counts as overdue. */
  wakeAt(dueAt: Date): Date {
    return after(dueAt, this.graceMs);
  }

  signalAfterCommit<Args extends unknown[]>(
    { tx, id, project, row }: LockedConversation,
    signal: SignalDefinition<Args>,
    ...args: Args
  ): void {
    row.trace_parent = requestTrace.getStore() ?? row.trace_parent;
    tx.afterCommit(() => this.signal({ id, project: project.slug, channel: row.channel }, signal.name, args));
  }

  /** Wakes the workflows whose work is overdue. Resolves to true when more may be waiting. */
  async sweep(): Promise<boolean> {
    const overdue = await this.db.rows<Addressee>`
      WITH next AS (SELECT now() + make_interval(secs => ${(2 * this.graceMs) / 1000}) AS time),
      turns AS (
        UPDATE conversations SET wake_at = (SELECT time FROM next) WHERE id = ANY (ARRAY(
          SELECT id FROM conversations WHERE wake_at < now() ORDER BY wake_at LIMIT ${SWEEP_BATCH} FOR NO KEY UPDATE SKIP LOCKED))
        RETURNING id
      ), actions AS (
        UPDATE executions SET wake_at = (SELECT time FROM next) WHERE id = ANY (ARRAY(
          SELECT id FROM executions WHERE wake_at < now() ORDER BY wake_at LIMIT ${SWEEP_BATCH} FOR NO KEY UPDATE SKIP LOCKED))
        RETURNING conversation_id
      ), replies AS (
        UPDATE deliveries SET wake_at = (SELECT time FROM next) WHERE id = ANY (ARRAY(
          SELECT id FROM deliveries WHERE wake_at < now() ORDER BY wake_at LIMIT ${SWEEP_BATCH} FOR NO KEY UPDATE SKIP LOCKED))
        RETURNING conversation_id
      )
      SELECT c.id, c.channel, (SELECT slug FROM projects WHERE id = c.project_id) AS project
      FROM conversations c WHERE c.id = ANY (ARRAY(TABLE turns UNION TABLE actions UNION TABLE replies))`;
    await Promise.all(overdue.map((addressee) => this.signal(addressee, wake.name, [])));
    return overdue.length >= SWEEP_BATCH;
  }

  private async signal(to: Addressee, signal: string, args: unknown[]): Promise<void> {
    try {
      await this.temporal.within(SIGNAL_DEADLINE_MS, (client) =>
        client.workflow.signalWithStart(CONVERSATION_WORKFLOW, {
          workflowId: to.id,
          taskQueue: this.settings.env.TEMPORAL_TASK_QUEUE,
          args: [this.runOptions],
          signal,
          signalArgs: args,
          workflowTaskTimeout: '8 s',
          priority: { fairnessKey: to.project },
          typedSearchAttributes: [
            { key: SEARCH_ATTRIBUTES.project, value: to.project },
            { key: SEARCH_ATTRIBUTES.channel, value: to.channel },
          ],
        }),
      );
    } catch (error) {
      log.warn({ error, conversation_id: to.id }, 'could not signal the workflow; the outbox will');
    }
  }
}
