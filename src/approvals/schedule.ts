import type { Conversation } from '../conversations/conversation.js';
import type { Policy } from '../executions/policy.js';
import { after } from '../platform/time.js';

export interface Schedule {
  remindAt: Date | null;
  expiresAt: Date;
}

export function scheduleFor({ now }: Conversation, policy: Policy): Schedule {
  const expiresAt = after(now, policy.approval_timeout_seconds * 1000);
  const remindAt = after(now, policy.remind_after_seconds * 1000);
  return { remindAt: remindAt < expiresAt ? remindAt : null, expiresAt };
}
