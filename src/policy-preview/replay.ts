import { CHANNELS } from '../channels/channel.resource.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { Customer } from '../customers/customer.js';
import { neededPerson, type Execution, type ExecutionRequest } from '../executions/execution.entity.js';
import {
  amountsOf,
  approvalNeed,
  refuseCall,
  refuseOffer,
  refuseUncountable,
  type CallFacts,
  type Ruled,
} from '../executions/gate.js';
import { isOpen } from '../executions/lifecycle.js';
import { grantCharge, slotCharge } from '../limits/charges.js';
import { canonicalJson } from '../platform/canonical-json.js';
import { DUPLICATE_WINDOW_MS, duplicateDigest, loosely } from '../runner/duplicates.js';
import { countUpTo, MemoryMeters } from './memory-meters.js';
import type { Outcome } from './policy-preview.schema.js';

export type PastExecution = Pick<
  Execution,
  'id' | 'conversation_id' | 'status' | 'decision' | 'error' | 'created_at' | 'started_at' | 'finished_at'
> & { channel: string };

export interface PastCall extends PastExecution {
  request: ExecutionRequest;
  customer: Customer;
}

export interface Ruling {
  outcome: Outcome;
  reason?: string;
}

/** How a call that passes the gate goes on, in milliseconds since the epoch. */
interface Course {
  /** Undefined when it is never sent. */
  sentAt?: number;
  openUntil: number;
  succeeds: boolean;
}

/** The latest of a set of equal writes, and when one before it last succeeded. */
interface Twins {
  latest: Course;
  succeededAt: number;
}

const lastSuccess = ({ latest, succeededAt }: Twins): number =>
  latest.succeeds ? latest.openUntil : succeededAt;

/** The refusals that a policy decides. Any other, such as a failed `prepare`, would be the same under every policy. */
const POLICY_REFUSALS = new Set([
  'tool_disabled',
  'channel_not_allowed',
  'customer_not_verified',
  'amount_required',
  'duplicate',
  'rate_limited',
  'too_many_pending_approvals',
]);

const blocked = (reason: string): Ruling => ({ outcome: 'blocked', reason });

export function actualOutcome(call: PastExecution): Outcome {
  if (neededPerson(call)) return 'needs_approval';
  if (call.status === 'blocked') return 'blocked';
  return call.decision === 'auto_approved' ? 'auto_approved' : 'allowed';
}

/** The gate over one tool's past calls, which must come in time order. It keeps in memory what the gate stores. */
export class Replay {
  private readonly meters = new MemoryMeters();
  /** Writes that may be the same, and within those by their exact arguments. */
  private readonly lookAlikes = new Map<string, Map<string, Twins>>();
  /** An approved call takes its slot when it is sent, and other calls may come first. */
  private readonly approved: { at: number; send: () => void }[] = [];
  private now = 0;

  constructor(
    private readonly project: ProjectConfig,
    private readonly ruled: Ruled,
  ) {}

  rule(call: PastCall): Ruling {
    this.now = Math.max(this.now, Number(call.created_at));
    for (const { send } of this.approved.splice(0, countUpTo(this.approved, this.now))) send();

    const { request, customer } = call;
    const facts = { arguments: request.arguments, prepared: request.prepared, customer };
    const refusal = this.refusal(call, facts);
    return refusal ? blocked(refusal) : this.admit(call, facts);
  }

  private refusal({ decision, error, channel }: PastCall, facts: CallFacts): string | undefined {
    if (decision === 'refused' && error && !POLICY_REFUSALS.has(error)) return error;
    const { ruled } = this;
    const type = this.project.get(CHANNELS, channel)?.type ?? channel;
    const setting = { attached: new Set([ruled.tool.name]), channel: [channel, type] };
    return (refuseOffer(ruled, setting) ?? refuseCall(ruled, facts) ?? refuseUncountable(ruled, facts))?.code;
  }

  private admit(call: PastCall, facts: CallFacts): Ruling {
    const { project, ruled, now } = this;
    const { customer } = call;
    const alike = this.writesLike(call);
    const exact = canonicalJson(facts.arguments);
    const twins = alike.get(exact);
    if (twins && twins.latest.openUntil >= now) return blocked('duplicate');
    const isRepeat = alike
      .values()
      .some((each) => each.latest.openUntil >= now || lastSuccess(each) > now - DUPLICATE_WINDOW_MS);

    const metered = { ...ruled, amounts: amountsOf(ruled.tool, facts) };
    const grant = grantCharge(customer, metered);
    const need = isRepeat ? 'person' : approvalNeed(ruled, facts);
    const isGranted = need === 'automatic' && this.meters.addWithin(grant, now);
    const needsPerson = need !== 'none' && !isGranted;
    if (needsPerson && call.error === 'too_many_pending_approvals') return blocked(call.error);

    const payers = { project: project.id, customer, conversation: call.conversation_id };
    const slot = slotCharge(payers, metered, isGranted);
    const claimSlot = (at: number): boolean =>
      this.meters.addWithin(slot, at, [...slot.bounds, ...grant.bounds]);
    if (!needsPerson && !claimSlot(now)) return blocked('rate_limited');

    const course = courseOf(call, needsPerson, now);
    alike.set(exact, { latest: course, succeededAt: twins ? lastSuccess(twins) : -Infinity });
    if (!needsPerson) return { outcome: isGranted ? 'auto_approved' : 'allowed' };

    const { sentAt: at } = course;
    if (at !== undefined) {
      const send = (): void => void (course.succeeds = claimSlot(at) && course.succeeds);
      this.approved.splice(countUpTo(this.approved, at), 0, { at, send });
    }
    return { outcome: 'needs_approval', reason: isRepeat ? 'possible_duplicate' : undefined };
  }

  private writesLike({ customer, request }: PastCall): Map<string, Twins> {
    const { tool, policy } = this.ruled;
    if (!policy.prevent_duplicates) return new Map();
    const asker = { customer, simulated: false };
    const digest = duplicateDigest(this.project, asker, tool.name, loosely(request.arguments));
    return this.lookAlikes.getOrInsert(digest.toString('base64'), new Map());
  }
}

/** What really happened stands where it is known. Otherwise the call is taken to be approved and to succeed, at once. */
function courseOf(call: PastCall, needsPerson: boolean, now: number): Course {
  const { status, started_at, finished_at } = call;
  const endedAt = isOpen(status) || status === 'unknown' ? Infinity : Number(finished_at);
  const succeeds = status === 'succeeded';
  if (needsPerson && neededPerson(call))
    return {
      sentAt: started_at ? Math.max(Number(started_at), now) : undefined,
      openUntil: endedAt,
      succeeds,
    };
  return started_at
    ? { sentAt: now, openUntil: now + endedAt - Number(started_at), succeeds }
    : { sentAt: now, openUntil: now, succeeds: true };
}
