import type { ProjectConfig } from '../configuration/project-config.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { isVerified, type Customer } from '../customers/customer.js';
import { identifiersOf } from '../customers/customers.js';
import type { Execution } from '../executions/execution.entity.js';
import type { ExecutionStatus } from '../executions/lifecycle.js';
import type { Arguments } from '../executions/tool.js';
import { lockTool } from '../limits/limits.js';
import { canonicalJson } from '../platform/canonical-json.js';
import type { Cipher } from '../platform/crypto/cipher.js';
import { mapLeaves } from '../platform/json.js';
import { orderKey } from '../platform/order-key.js';
import { DAY_MS } from '../platform/time.js';
import type { Proposal } from './proposal.js';

export interface Twin {
  digest: Buffer;
  /**
   * Of an equal write that is still open or unknown, which blocks this one. Otherwise `succeeded` for any write
   * that may be the same, open or recent, which leaves this one to a person.
   */
  status?: ExecutionStatus;
}

interface Asker {
  customer: Customer;
  simulated: boolean;
}

/** How long after its success a write counts as a possible duplicate. */
export const DUPLICATE_WINDOW_MS = DAY_MS;

/**
 * An unverified customer gets a new record in each conversation, so they are known by what they claim.
 * A simulated one stays known by that record, which no real call shares.
 */
function claimOf(project: ProjectConfig, { customer, simulated }: Asker): Buffer | undefined {
  return isVerified(customer) || simulated ? undefined : identifiersOf(project, customer)[0]?.digest;
}

/** Equal for the same write by the same customer. */
export function duplicateDigest(project: ProjectConfig, asker: Asker, tool: string, args: Arguments): Buffer {
  return project.digest(
    'duplicate',
    claimOf(project, asker)?.toString('hex') ?? asker.customer.id,
    tool,
    args,
  );
}

/** Equal for arguments that differ only as spellings of an order number do. To their tool they may still differ. */
export function loosely(args: Arguments): Arguments {
  return mapLeaves(args, (leaf) => (typeof leaf === 'string' ? orderKey(leaf) : leaf)) as Arguments;
}

/** Looks for the same write by the same customer. A unique index on the digest stands behind this look-up. */
export async function findTwin(
  cipher: Cipher,
  conversation: LockedConversation,
  { tool, call }: Proposal,
): Promise<Twin> {
  const { project, customer, row } = conversation;
  const asker = { customer, simulated: row.simulated };
  const digest = duplicateDigest(project, asker, tool.name, call.arguments);
  await lockTool(conversation, tool.name);
  const writes = await recentWrites(conversation, tool.name, digest, claimOf(project, asker));

  const [exact, loose] = [canonicalJson(call.arguments), canonicalJson(loosely(call.arguments))];
  const alike = writes
    .map(({ status, request }) => ({ status, args: cipher.open(request).arguments }))
    .filter(({ args }) => canonicalJson(loosely(args)) === loose);
  const open = alike.find(({ status, args }) => status !== 'succeeded' && canonicalJson(args) === exact);
  return { digest, status: open?.status ?? (alike.length > 0 ? 'succeeded' : undefined) };
}

/**
 * The customer's writes with a tool that are open, unknown or lately succeeded: those with this digest, those from
 * before they signed in, proved an address or changed their claim, and those of strangers with the same `claim`.
 * One that still waits in a conversation that has changed hands will go stale, so only its digest finds it.
 */
function recentWrites(
  { tx, customer }: LockedConversation,
  tool: string,
  digest: Buffer,
  claim: Buffer | undefined,
): Promise<Pick<Execution, 'status' | 'request'>[]> {
  // OFFSET keeps the planner from reading every execution of the tool.
  return tx.rows`
    SELECT status, request FROM (
      SELECT status, request, finished_at FROM executions WHERE duplicate_digest = ${digest}
      UNION ALL
      SELECT e.status, e.request, e.finished_at FROM conversations c, LATERAL (
        SELECT * FROM executions WHERE conversation_id = c.id OFFSET 0
      ) e
      WHERE c.customer_id = ANY (ARRAY(
          SELECT ${customer.id}::uuid
          UNION ALL SELECT id FROM customers WHERE replaced_by = ${customer.id}
          UNION ALL SELECT id FROM customers other
          WHERE ${claim}::bytea IS NOT NULL AND claims @> ARRAY[${claim}::bytea] AND claims[1] = ${claim} AND NOT simulated
            AND NOT EXISTS (SELECT FROM customer_identifiers WHERE customer_id = other.id)))
        AND e.tool = ${tool} AND (e.status NOT IN ('pending_approval', 'queued') OR e.customer_id = c.customer_id)
    ) writes
    WHERE status IN ('pending_approval', 'queued', 'running', 'unknown')
      OR status = 'succeeded' AND finished_at > now() - make_interval(secs => ${DUPLICATE_WINDOW_MS / 1000})`;
}
