import type { LockedConversation } from '../conversations/conversation.js';
import { isVerified } from '../customers/customer.js';
import type { Ruled } from '../executions/gate.js';
import type { RateLimit } from '../executions/policy.js';
import type { Refusal } from '../executions/tool.js';
import type { Transaction } from '../platform/database/sql.js';
import { addWithin } from './meters.js';

const WINDOW_SECONDS = { minute: 60, hour: 3600, day: 86_400, week: 604_800, lifetime: null };
export const LONGEST_WINDOW_SECONDS = Math.max(...Object.values(WINDOW_SECONDS).map(Number));

export interface MeteredCall extends Ruled {
  amounts: Map<string, number>;
}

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
  { tool, policy, amounts }: MeteredCall,
  autoApproved: boolean,
): Promise<NoSlot | undefined> {
  const { project, customer, row } = conversation;
  // A simulated conversation has a customer of its own, and counts as a project of its own too.
  const projectOwner = row.simulated ? `${conversation.id} project` : project.id;
  const owners = { project: projectOwner, customer: customer.id, conversation: conversation.id };
  const meterOf = ({ scope, sum }: Pick<RateLimit, 'scope' | 'sum'>): string =>
    `${owners[scope]} ${tool.name} ${sum === undefined ? 'runs' : `sum ${sum}`}`;

  // Writes are metered in every way, so that a limit added later knows what came before it.
  const isWrite = tool.effect === 'write';
  const scopes = ['project', 'customer', 'conversation'] as const;
  const metered = isWrite
    ? scopes.flatMap((scope) => [undefined, ...amounts.keys()].map((sum) => ({ scope, sum })))
    : policy.rate_limits;
  const additions = new Map(
    metered.map((way) => [meterOf(way), way.sum === undefined ? 1 : (amounts.get(way.sum) ?? 0)]),
  );
  if (isWrite && !autoApproved && isVerified(customer)) {
    for (const [name, amount] of amounts) additions.set(grantMeter(conversation, tool.name, name), amount);
  }

  // The conversation's own meters are covered by its lock.
  if (metered.some(({ scope }) => scope !== 'conversation')) await lockTool(conversation, tool.name);
  const bounds = policy.rate_limits.map((limit) => ({
    meter: meterOf(limit),
    max: limit.max,
    windowSeconds: WINDOW_SECONDS[limit.per],
  }));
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
  { tool, policy, amounts }: MeteredCall,
): Promise<boolean> {
  await lockTool(conversation, tool.name);
  const additions = new Map(
    [...amounts].map(([name, amount]) => [grantMeter(conversation, tool.name, name), amount]),
  );
  const bounds = policy.auto_approve_when.flatMap(({ argument, at_most }) =>
    at_most === undefined
      ? []
      : {
          meter: grantMeter(conversation, tool.name, argument),
          max: at_most,
          windowSeconds: WINDOW_SECONDS.day,
        },
  );
  return !(await addWithin(conversation.tx, additions, bounds));
}

/** Deletes the meters of these customers and conversations. The project's meters keep what they counted. */
export async function forgetMeters(tx: Transaction, owners: string[]): Promise<void> {
  // A meter's name starts with its owner and a space, and "!" is the next character.
  await tx.run`
    DELETE FROM meter_readings USING unnest(${owners}::text[]) AS owner WHERE meter > owner AND meter < owner || '!'`;
}

function grantMeter({ customer }: LockedConversation, tool: string, argument: string): string {
  return `${customer.id} ${tool} granted ${argument}`;
}
