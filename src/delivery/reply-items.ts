import type { LockedConversation } from '../conversations/conversation.js';
import { closeOperation, openOperation } from '../operations/operation-log.js';
import type { StuckStatus } from './delivery.entity.js';

/** An unconfirmed reply has a kind of its own, which keeps it out of a retry of all failed replies. */
const KINDS = { failed: 'failed_reply', held: 'failed_reply', unconfirmed: 'unconfirmed_reply' } as const;

export function openReplyItem(
  { tx, project, row }: LockedConversation,
  id: string,
  status: StuckStatus,
  reason: string,
): Promise<void> {
  return openOperation(tx, {
    project_id: project.id,
    kind: KINDS[status],
    subject: id,
    conversation_id: row.id,
    source: row.channel,
    reason,
  });
}

export async function closeReplyItems({ tx, project }: LockedConversation, id: string): Promise<void> {
  for (const kind of new Set(Object.values(KINDS)))
    await closeOperation(tx, { project_id: project.id, kind, subject: id });
}
