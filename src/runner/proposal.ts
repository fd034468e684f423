import type { Conversation } from '../conversations/conversation.js';
import {
  amountsOf,
  refuseCall,
  refuseOffer,
  refuseUncountable,
  UNKNOWN_TOOL,
  type CallFacts,
} from '../executions/gate.js';
import type { Arguments, Prepared, Refusal, ToolCall, ToolContext } from '../executions/tool.js';
import type { RuledTool, Toolbox } from '../executions/toolbox.js';
import { log } from '../platform/log.js';
import { toolFor } from './simulation.js';

export interface Candidate {
  executionId: string;
  name: string;
  /** Undefined when the model wrote something other than a JSON object. */
  arguments: Arguments | undefined;
  scenario: string | null;
}

/** A call that has passed every check that needs no lock. */
export interface Screened extends RuledTool {
  call: ToolCall;
}

export interface Proposal extends Screened {
  facts: CallFacts;
  amounts: Map<string, number>;
  /** Changes when anything that an approver relies on changes. */
  pin: Buffer;
}

const MALFORMED: Refusal = {
  code: 'malformed_arguments',
  text: 'The arguments were not a JSON object. Call the tool again.',
};
const NOT_PREPARED: Refusal = {
  code: 'prepare_failed',
  text: 'The request could not be checked, so it was not made.',
};

export const STALE: Refusal = {
  code: 'stale',
  text: 'Not done: the tool or the customer changed after the call was made.',
};

export function isRefusal(value: Screened | Prepared | Refusal): value is Refusal {
  return 'code' in value;
}

export function contextOf(conversation: Conversation): ToolContext {
  const { id, project, row, customer, metadata } = conversation;
  return {
    project: { id: project.id, slug: project.slug, name: project.settings.name },
    conversation: { id, channel: row.channel, metadata, simulated: row.simulated },
    customer,
  };
}

export function screen(
  toolbox: Toolbox,
  conversation: Conversation,
  candidate: Candidate,
): Screened | Refusal {
  const { executionId, name, arguments: args, scenario } = candidate;
  const ruled = toolbox.find(conversation.project, name);
  if (!ruled) return UNKNOWN_TOOL;
  if (!args) return MALFORMED;
  const refusal =
    refuseOffer(ruled, toolbox.settingOf(conversation, scenario)) ??
    refuseCall(ruled, { arguments: args, customer: conversation.customer });
  if (refusal) return refusal;
  const { project: config, row } = conversation;
  const context = contextOf(conversation);
  const tool = toolFor(conversation, ruled.tool.variantFor?.(args) ?? ruled.tool, args);
  return { ...ruled, tool, call: { executionId, arguments: args, context, config, agent: row.agent } };
}

/** The first half of the gate. It may call the tool's `prepare`, so no lock may be held around it. */
export async function propose(
  toolbox: Toolbox,
  conversation: Conversation,
  candidate: Candidate,
): Promise<Proposal | Refusal> {
  const screened = screen(toolbox, conversation, candidate);
  if (isRefusal(screened)) return screened;
  const { tool, call } = screened;

  const prepared = await tool.prepare?.(call).catch((error: unknown) => {
    log.error(
      { error, tool: tool.name, conversation_id: conversation.id },
      'a tool could not prepare its call',
    );
    return NOT_PREPARED;
  });
  if (prepared && isRefusal(prepared)) return prepared;

  const facts = { arguments: call.arguments, customer: conversation.customer, prepared };
  return (
    refuseUncountable(screened, facts) ?? {
      ...screened,
      call: { ...call, prepared },
      facts,
      amounts: amountsOf(tool, facts),
      pin: pinOf(conversation, screened, prepared),
    }
  );
}

export function pinOf(
  { project, customer }: Conversation,
  { tool, call }: Screened,
  prepared: Prepared | undefined,
): Buffer {
  return project.digest(
    'pin',
    tool.staysInConversation ? null : customer.id,
    tool.effect,
    call.arguments,
    tool.destination?.(call),
    prepared?.amount,
    prepared?.currency,
    prepared?.plan,
  );
}

/** True when a proposal made for `before` no longer speaks for `current`. */
export function groundsChanged(before: Conversation, current: Conversation): boolean {
  return (
    before.project.version !== current.project.version ||
    JSON.stringify(before.customer) !== JSON.stringify(current.customer)
  );
}
