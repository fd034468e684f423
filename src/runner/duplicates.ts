import type { LockedConversation } from '../conversations/conversation.js';
import { isVerified } from '../customers/customer.js';
import { identifiersOf } from '../customers/customers.js';
import type { ExecutionStatus } from '../executions/lifecycle.js';
import { lockTool } from '../limits/limits.js';
import type { Proposal } from './proposal.js';

export interface Twin {
  digest: Buffer;
  /** Of an equal write that is still open or unknown, or else of one that succeeded within 24 hours. */
  status?: ExecutionStatus;
}

/** Looks for the same write by the same customer. A unique index on the digest stands behind this look-up. */
export async function findTwin(conversation: LockedConversation, { tool, call }: Proposal): Promise<Twin> {
  const { tx, project, customer, row } = conversation;
  // An unverified customer gets a new record in each conversation, so they are known by what they claim.
  // A simulated one stays known by that record, which no real call shares.
  const claimed =
    isVerified(customer) || row.simulated
      ? undefined
      : identifiersOf(project, customer)[0]?.digest.toString('hex');
  const digest = project.digest('duplicate', claimed ?? customer.id, tool.name, call.arguments);
  await lockTool(conversation, tool.name);
  const twin = await tx.first<{ status: ExecutionStatus }>`
    SELECT status FROM executions
    WHERE duplicate_digest = ${digest}
      AND (status IN ('pending_approval', 'queued', 'running', 'unknown')
        OR status = 'succeeded' AND finished_at > now() - interval '24 hours')
    ORDER BY status = 'succeeded' LIMIT 1`;
  return { digest, status: twin?.status };
}
