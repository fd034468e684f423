import type { LockedConversation } from '../conversations/conversation.js';
import type { RateLimit } from '../executions/policy.js';
import type { Refusal } from '../executions/tool.js';
import type { Transaction } from '../platform/database/sql.js';
import { grantCharge, slotCharge, type MeteredCall } from './charges.js';
import { addWithin } from './meters.js';

export interface NoSlot extends Refusal {
  /** Null when waiting will not help. */
  freeAt: Date | null;
}

/** Orders everything that compares one call of a tool with others: limits, running totals and duplicates. */
export async function lockTool({ tx, project }: LockedConversation, tool: string): Promise<void> {
  await tx.lock(`tool ${project.id} ${tool}`);
}

/** Counts one run of the tool, unless that would exceed one of its limits. */
export async function claimSlot(
  conversation: LockedConversation,
  call: MeteredCall,
  autoApproved: boolean,
): Promise<NoSlot | undefined> {
  const { id, project, customer, row } = conversation;
  const { tool, policy } = call;
  // A simulated conversation has a customer of its own, and counts as a project of its own too.
  const payers = { project: row.simulated ? `${id} project` : project.id, customer, conversation: id };
  const { additions, bounds } = slotCharge(payers, call, autoApproved);

  // The conversation's own meters are covered by its lock.
  if (tool.effect === 'write' || policy.rate_limits.some(({ scope }) => scope !== 'conversation'))
    await lockTool(conversation, tool.name);
  const exceeded = await addWithin(conversation.tx, additions, bounds);
  if (exceeded) {
    const { scope, per } = policy.rate_limits[exceeded.index] as RateLimit;
    const advice = exceeded.freeAt ? 'It can be tried again later.' : 'Trying again will not help.';
    return {
      code: 'rate_limited',
      text: `Not done: this would exceed the ${scope}'s ${per} limit for this tool. ${advice}`,
      freeAt: exceeded.freeAt,
    };
  }

  const runs = new Map(Object.entries(row.tool_runs));
  row.tool_runs = Object.fromEntries(runs.set(tool.name, (runs.get(tool.name) ?? 0) + 1));
  return undefined;
}

/**
 * Counts the call against the customer's totals over 24 hours, if it stays within every `at_most`. That happens
 * when the call is admitted, not when it is sent, so that two calls at once cannot each pass alone.
 */
export async function grantAutomatically(
  conversation: LockedConversation,
  call: MeteredCall,
): Promise<boolean> {
  await lockTool(conversation, call.tool.name);
  const { additions, bounds } = grantCharge(conversation.customer, call);
  return !(await addWithin(conversation.tx, additions, bounds));
}

/** Deletes the meters of these customers and conversations. The project's meters keep what they counted. */
export async function forgetMeters(tx: Transaction, owners: string[]): Promise<void> {
  // A meter's name starts with its owner and a space, and "!" is the next character.
  await tx.run`
    DELETE FROM meter_readings USING unnest(${owners}::text[]) AS owner WHERE meter > owner AND meter < owner || '!'`;
}
