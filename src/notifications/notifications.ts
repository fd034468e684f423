import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import type { Endpoint } from '../channels/endpoint.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { closeOperation } from '../operations/operation-log.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { Notification } from './notification.entity.js';

export type Receiver = Endpoint & { max_attempts?: number };

/** Signed POSTs that commit with their cause and are retried until they arrive. The dispatcher sends them. */
@Injectable()
export class Notifications {
  private readonly kinds = new Map<string, (project: ProjectConfig, slug: string) => Receiver | undefined>();

  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
  ) {}

  /** Lets `queue` address this kind of configuration. */
  addDestinations<Value extends object>(
    kind: ResourceKind<Value>,
    receiverIn: (value: Value) => Receiver | undefined,
  ): void {
    this.kinds.set(kind.name, (project, slug) => {
      const value = project.get(kind, slug);
      return value && receiverIn(value);
    });
  }

  /** Stores a POST in the conversation's transaction. */
  async queue(
    { tx, id, project }: LockedConversation,
    to: { kind: ResourceKind; slug: string },
    payload: object,
  ): Promise<void> {
    await tx.run`
      INSERT INTO notifications (id, project_id, conversation_id, destination, payload, due_at)
      VALUES (${uuid()}, ${project.id}, ${id}, ${`${to.kind.name}/${to.slug}`}, ${this.cipher.seal(payload)}, clock_timestamp())`;
  }

  /** Looked up for each attempt, so a corrected URL or secret applies to what is already queued. */
  receiverAt(project: ProjectConfig, destination: string): Receiver | undefined {
    const [kind = '', slug = ''] = destination.split('/');
    return this.kinds.get(kind)?.(project, slug);
  }

  async retry({ project, keyId }: Caller, id: string): Promise<void> {
    await this.db.transaction(async (tx) => {
      const notification = await tx.manager.findOne(Notification, {
        where: { id, project_id: project.id },
        lock: { mode: 'pessimistic_write' },
      });
      if (!notification) throw Problem.notFound('notification');
      if (notification.due_at)
        throw Problem.conflict('not_failed', 'Only a notification that has failed can be retried.');

      await tx.run`UPDATE notifications SET attempts = 0, due_at = now() WHERE id = ${id}`;
      await closeOperation(tx, { project_id: project.id, kind: 'failed_notification', subject: id });
      const details = {
        conversation_id: notification.conversation_id,
        destination: notification.destination,
      };
      audit(tx, project.id, { actor: keyId, action: 'notification.retried', subject: id, details });
    });
  }
}
