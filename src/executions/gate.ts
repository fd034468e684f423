/** The gate's decisions, as pure functions of a call and its policy. Counting is left to `Limits`. */
import { isVerified, type Profile } from '../customers/customer.js';
import { argumentFault, declaredArguments } from './arguments.js';
import type { Policy } from './policy.js';
import type { Arguments, Prepared, Refusal, ToolDescription } from './tool.js';

export interface Ruled {
  tool: ToolDescription;
  policy: Policy;
}

export interface Setting {
  /** The tools of the agent and its active scenario. */
  attached: ReadonlySet<string>;
  /** The channel's slug and its type. */
  channel: string[];
}

export interface CallFacts {
  arguments: Arguments;
  customer: Profile;
  prepared?: Prepared;
}

export const UNKNOWN_TOOL: Refusal = {
  code: 'unknown_tool',
  text: 'There is no such tool. Use only the tools on offer.',
};

/** Why the tool is not on offer in this conversation, if it is not. */
export function refuseOffer({ tool, policy }: Ruled, { attached, channel }: Setting): Refusal | undefined {
  if (!policy.enabled) return { code: 'tool_disabled', text: 'This tool is switched off.' };
  if (!attached.has(tool.name))
    return { code: 'tool_not_offered', text: 'This tool is not on offer in this conversation.' };
  if (policy.channels.length > 0 && !policy.channels.some((allowed) => channel.includes(allowed))) {
    return { code: 'channel_not_allowed', text: 'This tool cannot be used on this channel.' };
  }
  return tool.unavailable;
}

export function refuseCall({ tool, policy }: Ruled, call: CallFacts): Refusal | undefined {
  const fault = argumentFault(tool.inputSchema, call.arguments) ?? tool.argumentFault?.(call.arguments);
  if (fault)
    return {
      code: 'invalid_arguments',
      text: `The arguments do not fit the tool: ${fault}. Correct them and call it again.`,
    };

  const { customer } = call;
  // A stranger can open any number of conversations, so nothing can be counted by an unverified customer.
  const countsByCustomer = policy.rate_limits.some((limit) => limit.scope === 'customer');
  const unproven = (tool.identity ?? []).filter((part) => part !== 'id' && !customer.verified.includes(part));
  const fallsShort = policy.require_verified_customer
    ? !isVerified(customer) || unproven.length > 0
    : countsByCustomer && !isVerified(customer);
  if (!fallsShort) return undefined;
  return {
    code: 'customer_not_verified',
    text: `This needs the customer's ${unproven.join(' and ') || 'identity'} to be verified first. What they say in the chat is no proof.`,
  };
}

/** The quantities that policy can bound. A prepared amount outranks the model's own, and a negative one is none. */
export function amountsOf(tool: ToolDescription, call: CallFacts): Map<string, number> {
  const values = Object.keys(declaredArguments(tool.inputSchema)).map(
    (name) => [name, call.arguments[name]] as const,
  );
  if (call.prepared?.amount !== undefined) values.push(['amount', call.prepared.amount]);
  return new Map(
    [...new Map(values)].filter(
      (entry): entry is [string, number] => Number.isFinite(entry[1]) && Number(entry[1]) >= 0,
    ),
  );
}

export function refuseUncountable({ tool, policy }: Ruled, call: CallFacts): Refusal | undefined {
  const amounts = amountsOf(tool, call);
  const missing = policy.rate_limits.find(({ sum }) => sum !== undefined && !amounts.has(sum))?.sum;
  return missing === undefined
    ? undefined
    : {
        code: 'amount_required',
        text: `A limit applies to "${missing}", so it must be given, as a number of 0 or more.`,
      };
}

/** `automatic` still depends on the customer's running totals staying within the `at_most` bounds. */
export function approvalNeed({ tool, policy }: Ruled, call: CallFacts): 'none' | 'automatic' | 'person' {
  if (!policy.require_approval) return 'none';
  const amounts = amountsOf(tool, call);
  const allHold = policy.auto_approve_when.every(({ argument, at_most, one_of }) => {
    const withinBound =
      at_most === undefined || (isVerified(call.customer) && (amounts.get(argument) ?? Infinity) <= at_most);
    return withinBound && (one_of?.some((allowed) => allowed === call.arguments[argument]) ?? true);
  });
  return policy.auto_approve_when.length > 0 && allHold ? 'automatic' : 'person';
}
