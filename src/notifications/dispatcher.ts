import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DEFAULT_MAX_ATTEMPTS } from '../channels/endpoint.js';
import { Configuration } from '../configuration/configuration.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { nextAttemptAt, type SendFailure } from '../delivery/send-result.js';
import { POST_TIMEOUT_MS, SignedPoster } from '../delivery/signed-poster.js';
import { closeBrokenCredentials, openBrokenCredentials } from '../operations/credentials.js';
import { closeOperation, openOperation } from '../operations/operation-log.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { log } from '../platform/log.js';
import { Settings } from '../platform/settings.js';
import type { Notification } from './notification.entity.js';
import { Notifications, type Receiver } from './notifications.js';

const BATCH = 32;
/** A claim outlasts the request. When it runs out, the worker is taken for dead and another sends. */
const CLAIM_SECONDS = POST_TIMEOUT_MS / 1000 + 5;

type Lane = Pick<Notification, 'project_id' | 'destination'>;

/** Sends what is due. Each destination has a lane of its own, so a slow receiver holds up no other. */
@Injectable()
export class Dispatcher implements OnModuleDestroy {
  private readonly lanes = new Map<string, Promise<void>>();
  private stopping = false;

  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly configuration: Configuration,
    private readonly store: ConversationStore,
    private readonly notifications: Notifications,
    private readonly poster: SignedPoster,
  ) {}

  /** A chore. It starts the lanes that have work, and does not wait for them. */
  async startLanes(): Promise<boolean> {
    const due = await this.db
      .rows<Lane>`SELECT DISTINCT project_id, destination FROM notifications WHERE due_at <= now()`;
    for (const lane of due) {
      const key = `${lane.project_id} ${lane.destination}`;
      if (this.lanes.has(key)) continue;
      const draining = this.drain(lane).catch((error: unknown) =>
        log.warn({ error, ...lane }, 'sending notifications failed'),
      );
      this.lanes.set(
        key,
        draining.finally(() => this.lanes.delete(key)),
      );
    }
    return false;
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await Promise.all(this.lanes.values());
  }

  private async drain(lane: Lane): Promise<void> {
    while (!this.stopping) {
      const batch = await this.claim(lane);
      if (batch.length === 0) return;
      const project = await this.configuration.current(this.db, lane.project_id);
      const receiver = this.notifications.receiverAt(project, lane.destination);
      // What was owed to a destination that has been removed is owed no more.
      await Promise.all(batch.map((each) => (receiver ? this.send(receiver, each) : this.finish(each))));
    }
  }

  /** One of each conversation at a time, so that its events normally arrive in order. */
  private claim({ project_id, destination }: Lane): Promise<Notification[]> {
    return this.db.rows<Notification>`
      UPDATE notifications SET attempts = attempts + 1, due_at = now() + make_interval(secs => ${CLAIM_SECONDS})
      WHERE id = ANY (ARRAY(
        SELECT DISTINCT ON (conversation_id) id FROM (
          SELECT id, conversation_id, due_at FROM notifications
          WHERE project_id = ${project_id} AND destination = ${destination} AND due_at <= now()
          ORDER BY due_at, id LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED
        ) oldest ORDER BY conversation_id, due_at, id))
      RETURNING *`;
  }

  private async send(receiver: Receiver, notification: Notification): Promise<void> {
    const result = await this.poster.post(receiver, notification.id, this.cipher.open(notification.payload));
    if (result.kind === 'sent') await this.finish(notification);
    else await this.recordFailure(notification, result, receiver.max_attempts ?? DEFAULT_MAX_ATTEMPTS);
  }

  private async finish({ id, project_id, destination }: Notification): Promise<void> {
    await this.db.transaction(async (tx) => {
      await tx.run`DELETE FROM notifications WHERE id = ${id}`;
      // A paused worker's answer can come after another has given up.
      await closeOperation(tx, { project_id, kind: 'failed_notification', subject: id });
      await closeBrokenCredentials(tx, project_id, destination);
    });
  }

  private async recordFailure(
    notification: Notification,
    failure: SendFailure,
    maxAttempts: number,
  ): Promise<void> {
    const { id, project_id, conversation_id, destination, attempts } = notification;
    const firstWaitMs = this.settings.env.COUNTERSIGN_RETRY_SECONDS * 1000;
    await this.store.change(conversation_id, async ({ tx, now }) => {
      const dueAt = nextAttemptAt(now, failure, { attempts, maxAttempts, firstWaitMs });
      const isOurs =
        await tx.first`UPDATE notifications SET due_at = ${dueAt} WHERE id = ${id} AND attempts = ${attempts} RETURNING 1`;
      if (!isOurs) return;
      if (failure.badCredentials) await openBrokenCredentials(tx, project_id, destination, failure.code);
      if (dueAt) return;
      await openOperation(tx, {
        project_id,
        conversation_id,
        kind: 'failed_notification',
        subject: id,
        source: destination,
        reason: failure.code,
      });
    });
  }
}
