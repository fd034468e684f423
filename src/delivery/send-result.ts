import { after, backoffMs, HOUR_MS } from '../platform/time.js';
import type { Progress } from './delivery.entity.js';

export interface SendFailure {
  kind: 'failed';
  code: string;
  /** Sending the same again is safe, and may work. */
  retryable: boolean;
  retryAfterMs?: number;
  /** The receiver turned down our token or signature. */
  badCredentials?: boolean;
}

export type SendResult = { kind: 'sent' } | SendFailure;

/** For channels that take a reply before they deliver it, do not de-duplicate, or restrict when to write. */
export type ReplyResult =
  | SendFailure
  /** Without `progress` it counts as delivered. */
  | { kind: 'sent'; progress?: Progress }
  /** Nothing can be done before then, unless the channel reports something. It spends no attempt. */
  | { kind: 'waiting'; until: Date }
  /** It may not be sent for now. */
  | { kind: 'held'; code: string }
  /** It may have been sent, and sending it again could show it twice. */
  | { kind: 'unconfirmed'; code: string };

export interface RetryPlan {
  /** Those made so far, the failed one included. */
  attempts: number;
  maxAttempts: number;
  firstWaitMs: number;
}

const LONGEST_WAIT_FACTOR = 300;

export function lastingFailure(code: string): SendFailure {
  return { kind: 'failed', code, retryable: false };
}

/** Null when it is time to give up and ask a person. */
export function nextAttemptAt(now: Date, failure: SendFailure, plan: RetryPlan): Date | null {
  const { attempts, maxAttempts, firstWaitMs } = plan;
  if (!failure.retryable || attempts >= maxAttempts) return null;
  const askedMs = Math.min(failure.retryAfterMs ?? 0, HOUR_MS);
  return after(now, askedMs + backoffMs(attempts, firstWaitMs, LONGEST_WAIT_FACTOR * firstWaitMs));
}
