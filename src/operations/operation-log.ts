import { v7 as uuid } from 'uuid';
import type { Sql } from '../platform/database/sql.js';
import type { Operation } from './operation.entity.js';

export type OperationKey = Pick<Operation, 'project_id' | 'kind' | 'subject'>;
export type NewOperation = OperationKey & Pick<Operation, 'conversation_id' | 'source' | 'reason'>;

/**
 * Opens an item, unless its subject has one of this kind open or its conversation is simulated.
 * With `delayMs` it shows only after that long.
 */
export async function openOperation(sql: Sql, item: NewOperation, delayMs = 0): Promise<void> {
  await sql.run`
    INSERT INTO operations (id, project_id, kind, subject, conversation_id, source, reason, opened_at)
    SELECT ${uuid()}, ${item.project_id}, ${item.kind}, ${item.subject}, ${item.conversation_id}, ${item.source},
      ${item.reason}, now() + make_interval(secs => ${delayMs / 1000})
    WHERE NOT EXISTS (SELECT FROM conversations WHERE id = ${item.conversation_id} AND simulated)
    ON CONFLICT (project_id, kind, subject) WHERE closed_at IS NULL DO NOTHING`;
}

export async function closeOperation(sql: Sql, { project_id, kind, subject }: OperationKey): Promise<void> {
  await sql.run`
    UPDATE operations SET closed_at = now()
    WHERE project_id = ${project_id} AND kind = ${kind} AND subject = ${subject} AND closed_at IS NULL`;
}
