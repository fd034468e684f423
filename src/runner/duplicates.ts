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
  digests: Pick<Execution, 'duplicate_digest' | 'lookalike_digest'>;
  /** The state of an equal write that is still open or unknown, which blocks this one. */
  blockedBy?: ExecutionStatus;
  /** A write that may be the same is open, or lately succeeded, so a person must decide. */
  isPossibleDuplicate: boolean;
}

interface Lookalike {
  status: ExecutionStatus;
  exact: boolean;
}

/** How long after its success a write counts as a possible duplicate. */
export const DUPLICATE_WINDOW_MS = DAY_MS;

/** Equal for the same write by the same customer. */
export function duplicateDigest(
  project: ProjectConfig,
  { customer, simulated }: { customer: Customer; simulated: boolean },
  tool: string,
  args: Arguments,
): Buffer {
  // An unverified customer gets a new record in each conversation, so they are known by what they claim.
  // A simulated one stays known by that record, which no real call shares.
  const claimed =
    isVerified(customer) || simulated
      ? undefined
      : identifiersOf(project, customer)[0]?.digest.toString('hex');
  return project.digest('duplicate', claimed ?? customer.id, tool, args);
}

/** Equal for arguments that differ only as spellings of an order number do. To their tool they may still differ. */
export function loosely(args: Arguments): Arguments {
  return mapLeaves(args, (leaf) => (typeof leaf === 'string' ? orderKey(leaf) : leaf)) as Arguments;
}

/** Looks for the same write by the same customer. A unique index on the exact digest stands behind this look-up. */
export async function findTwin(
  cipher: Cipher,
  conversation: LockedConversation,
  proposal: Proposal,
): Promise<Twin> {
  const { tool, call } = proposal;
  const { tx, project, customer, row } = conversation;
  const digestOf = (args: Arguments): Buffer =>
    duplicateDigest(project, { customer, simulated: row.simulated }, tool.name, args);
  const digests = {
    duplicate_digest: digestOf(call.arguments),
    lookalike_digest: digestOf(loosely(call.arguments)),
  };
  const former = await underFormerIdentity(cipher, conversation, proposal);
  await lockTool(conversation, tool.name);
  const current = await tx.rows<Lookalike>`
    SELECT DISTINCT status, duplicate_digest = ${digests.duplicate_digest} AS exact FROM executions
    WHERE lookalike_digest = ${digests.lookalike_digest}
      AND (status IN ('pending_approval', 'queued', 'running', 'unknown')
        OR status = 'succeeded' AND finished_at > now() - make_interval(secs => ${DUPLICATE_WINDOW_MS / 1000}))`;
  const alike = [...current, ...former];
  const open = alike.find(({ status, exact }) => exact && status !== 'succeeded');
  return { digests, blockedBy: open?.status, isPossibleDuplicate: alike.length > 0 };
}

/**
 * Like writes from before the customer signed in, proved an address or changed their claim, whose digests name
 * who they were then. One that still waits in a conversation that has changed hands will go stale, so it is left out.
 */
async function underFormerIdentity(
  cipher: Cipher,
  { tx, customer }: LockedConversation,
  { tool, call }: Proposal,
): Promise<Lookalike[]> {
  // OFFSET keeps the planner from reading every execution of the tool.
  const earlier = await tx.rows<Pick<Execution, 'status' | 'request'>>`
    SELECT e.status, e.request FROM conversations c, LATERAL (
      SELECT * FROM executions WHERE conversation_id = c.id OFFSET 0
    ) e
    WHERE c.customer_id = ANY (ARRAY(SELECT id FROM customers WHERE replaced_by = ${customer.id}) || ${customer.id}::uuid)
      AND e.tool = ${tool.name} AND (e.customer_id <> ${customer.id} OR ${!isVerified(customer)})
      AND (e.status IN ('running', 'unknown')
        OR e.status IN ('pending_approval', 'queued') AND e.customer_id = c.customer_id
        OR e.status = 'succeeded' AND e.finished_at > now() - make_interval(secs => ${DUPLICATE_WINDOW_MS / 1000}))`;
  const [exact, loose] = [canonicalJson(call.arguments), canonicalJson(loosely(call.arguments))];
  return earlier.flatMap(({ status, request }) => {
    const args = cipher.open(request).arguments;
    return canonicalJson(loosely(args)) === loose ? { status, exact: canonicalJson(args) === exact } : [];
  });
}
