import type { ConversationEvent, LockedConversation } from '../conversations/conversation.js';
import { log } from '../platform/log.js';
import { turnSeconds } from '../platform/telemetry/metrics.js';

/** Logs what an operator would search for by conversation id, and times turns. Only once it has been committed. */
export function observeEvent(
  { tx, id, project, row, now }: LockedConversation,
  event: ConversationEvent,
): void {
  const note = (message: string, fields: object): void =>
    tx.afterCommit(() => log.info({ project: project.slug, conversation_id: id, ...fields }, message));

  if (event.kind === 'assistant' && !event.content.interim && row.owed_since) {
    const durationMs = Number(now) - Number(row.owed_since);
    tx.afterCommit(() => turnSeconds.observe({ project: project.slug }, durationMs / 1000));
    note('replied', { duration_ms: durationMs });
  } else if (event.kind === 'approval') {
    note('approval updated', {
      approval_id: event.content.id,
      tool: event.content.tool,
      status: event.content.status,
    });
  } else if (event.kind === 'status') {
    note('status changed', { status: event.content.status, reason: event.content.reason });
  } else if (event.kind === 'action.finished') {
    note('action finished', {
      execution_id: event.executionId,
      tool: event.tool,
      status: event.status,
      code: event.error,
    });
  } else if (event.kind === 'reply.failed') {
    note('reply failed', { reply_id: event.replyId, code: event.reason });
  }
}
