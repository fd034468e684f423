import { afterOpenTime } from '../configuration/business-hours.js';
import type { Conversation } from '../conversations/conversation.js';
import type { Policy } from '../executions/policy.js';
import { after } from '../platform/time.js';

const AGEING_SECONDS = 3600;

export interface Schedule {
  /** When it shows in Operations, if it is still undecided. */
  agesAt: Date;
  remindAt: Date | null;
  expiresAt: Date;
}

export function scheduleFor({ now, project }: Conversation, policy: Policy): Schedule {
  const { approval_timeout_seconds: timeout, remind_after_seconds: reminder } = policy;
  const timeAfter = (seconds: number): Date =>
    policy.business_hours_only
      ? afterOpenTime(project.settings, now, seconds * 1000)
      : after(now, seconds * 1000);
  const expiresAt = timeAfter(timeout);
  const remindAt = timeAfter(reminder);
  return {
    agesAt: timeAfter(Math.min(AGEING_SECONDS, reminder, timeout)),
    remindAt: remindAt < expiresAt ? remindAt : null,
    expiresAt,
  };
}
