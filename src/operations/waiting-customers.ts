import type { ConversationEvent, LockedConversation } from '../conversations/conversation.js';
import type { Entry } from '../conversations/entry.js';
import { MINUTE_MS } from '../platform/time.js';
import { closeOperation, openOperation } from './operation-log.js';

/** How long a person who has the conversation may leave a message unanswered. */
const PATIENCE_MS = 5 * MINUTE_MS;

/** The agent, or a failure, gave the conversation away: no person has come for it yet. */
export function isHandoff(
  event: ConversationEvent,
): event is Entry<'status'> & { content: { status: 'human' } } {
  return event.kind === 'status' && event.content.status === 'human' && event.content.reason !== 'takeover';
}

/** Keeps a `waiting_for_person` item open for as long as only a person can answer and none has. */
export async function trackWaitingCustomer(
  conversation: LockedConversation,
  event: ConversationEvent,
): Promise<void> {
  const { tx, id, project, row } = conversation;
  const key = { project_id: project.id, kind: 'waiting_for_person', subject: id } as const;
  const open = (reason: string, delayMs?: number): Promise<void> =>
    openOperation(tx, { ...key, conversation_id: id, source: row.agent, reason }, delayMs);

  if (event.kind === 'human' || (event.kind === 'status' && event.content.previous === 'human')) {
    await closeOperation(tx, key);
  } else if (isHandoff(event)) {
    await open(event.content.reason);
  } else if (event.kind === 'customer' || event.kind === 'status') {
    if (row.status === 'human' && conversation.customerIsWaiting) await open('unanswered', PATIENCE_MS);
  }
}
