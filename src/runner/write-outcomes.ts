/** What an attempt's outcome means for a write, as pure functions. This is where "sent once" is decided. */
import type { Execution } from '../executions/execution.entity.js';
import type { ToolOutcome } from '../executions/tool.js';

export const MAX_ATTEMPTS = 5;

export type WriteState = Pick<Execution, 'status' | 'attempts' | 'attempt_token' | 'in_doubt' | 'settled_by'>;

export type Verdict =
  | 'succeeded'
  | 'failed'
  | 'unknown'
  /** Provably not sent: back to the queue. */
  | 'retry'
  /** In doubt, but the receiver honours the idempotency key. */
  | 'resend'
  /** A late answer contradicts how a person settled it. */
  | 'contest'
  /** A late answer that changes nothing. */
  | 'ignore';

export function judgeAttempt(
  write: WriteState,
  token: string,
  outcome: ToolOutcome['kind'],
  resendable: boolean,
): Verdict {
  const isCurrent = write.attempt_token === token;
  // A refusal proves that nothing happened only if no other attempt can have landed.
  const provedFailure = isCurrent && !write.in_doubt && (outcome === 'failed' || outcome === 'not_sent');
  const hasAttemptsLeft = write.attempts < MAX_ATTEMPTS;

  if (write.settled_by) {
    const contradicts = write.status === 'failed' ? outcome === 'succeeded' : provedFailure;
    return contradicts ? 'contest' : 'ignore';
  }
  if (write.status !== 'running' && write.status !== 'unknown') return 'ignore';
  if (outcome === 'succeeded') return 'succeeded';
  if (write.status === 'unknown') return provedFailure ? 'failed' : 'ignore';
  if (!isCurrent) return 'ignore';
  if (provedFailure) return outcome === 'not_sent' && hasAttemptsLeft ? 'retry' : 'failed';
  return resendable && hasAttemptsLeft ? 'resend' : 'unknown';
}
