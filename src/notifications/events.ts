import type { ConversationEvent } from '../conversations/conversation.js';
import type { Entry, Message } from '../conversations/entry.js';
import { messageView } from '../conversations/timeline.js';
import { isHandoff } from '../operations/waiting-customers.js';
import { quote } from './slack-text.js';
import type { EventType } from './webhook.resource.js';

/** What subscribers hear of an event. It names a tool, and never holds its arguments or its answer. */
export interface PublicEvent {
  type: EventType;
  data: object;
  /** One line for people, safe as Slack markup. */
  text: string;
}

const SPEAKERS: Record<Message['kind'], string> = {
  customer: 'The customer',
  assistant: 'The agent',
  human: 'A person',
};

/** Undefined for what cannot be subscribed to. */
export function publicEvent(conversationId: string, event: ConversationEvent): PublicEvent | undefined {
  const told = (type: EventType, data: object, line: string): PublicEvent => ({
    type,
    data: { ...data, conversation_id: conversationId },
    text: `${line} (conversation ${conversationId})`,
  });

  switch (event.kind) {
    case 'customer':
    case 'assistant':
    case 'human': {
      const { delivery, ...message } = messageView(conversationId, event);
      return told('message.created', message, `${SPEAKERS[event.kind]} wrote: ${quote(message.text)}`);
    }
    case 'approval': {
      const { id, executionId, tool, status } = event.content;
      const data = { id, execution_id: executionId, tool, status };
      return status === 'pending'
        ? told('approval.requested', data, `${quote(tool)} needs approval`)
        : told('approval.decided', data, `The request to run ${quote(tool)} is now ${status}`);
    }
    case 'approval.reminder': {
      const data = { id: event.approvalId, tool: event.tool, expires_at: event.expiresAt.toISOString() };
      return told(
        event.kind,
        data,
        `${quote(data.tool)} still needs approval, and expires at ${data.expires_at}`,
      );
    }
    case 'action.finished': {
      const { kind, executionId, tool, effect, status, error } = event;
      if (effect !== 'write') return undefined;
      return told(kind, { id: executionId, tool, status, error }, `${quote(tool)} ended as ${status}`);
    }
    case 'reply.failed': {
      const { kind, replyId, reason } = event;
      return told(kind, { id: replyId, reason }, `A reply could not be delivered: ${quote(reason)}`);
    }
    default: {
      if (!isHandoff(event)) return undefined;
      const data = { reason: event.content.reason, summary: handoffSummary(event) };
      return told('conversation.handoff', data, `A customer needs a person: ${quote(data.summary)}`);
    }
  }
}

/** A handoff that follows a failure has no summary by the model. */
export function handoffSummary({ content }: Entry<'status'>): string {
  return content.summary ?? `The agent could not go on (${content.reason}).`;
}
