export const EXECUTION_STATUSES = [
  'pending_approval',
  'queued',
  'running',
  'succeeded',
  'failed',
  'unknown',
  'blocked',
  'denied',
  'expired',
  'withdrawn',
  'stale',
] as const;
export type ExecutionStatus = (typeof EXECUTION_STATUSES)[number];

/** The statuses in which the workflow still has something to do. */
export type OpenStatus = 'pending_approval' | 'queued' | 'running';
export type Ending = Exclude<ExecutionStatus, OpenStatus>;

export const NEXT_STATUSES: Record<ExecutionStatus, readonly ExecutionStatus[]> = {
  pending_approval: ['queued', 'denied', 'expired', 'withdrawn'],
  queued: ['running', 'blocked', 'expired', 'withdrawn', 'stale'],
  // Back to `queued` only when the request provably never left.
  running: ['succeeded', 'failed', 'unknown', 'queued'],
  unknown: ['succeeded', 'failed'],
  // These two swap only when a person corrects their own settlement, after a late answer contradicted it.
  succeeded: ['failed'],
  failed: ['succeeded'],
  blocked: [],
  denied: [],
  expired: [],
  withdrawn: [],
  stale: [],
};

export function isOpen(status: ExecutionStatus): status is OpenStatus {
  return status === 'pending_approval' || status === 'queued' || status === 'running';
}
