/** What a call adds to which meters, and within which bounds, as pure functions of the call and its policy. */
import { isVerified, type Customer } from '../customers/customer.js';
import type { Ruled } from '../executions/gate.js';
import type { RateLimit } from '../executions/policy.js';
import type { Bound } from './meters.js';

const WINDOW_SECONDS = { minute: 60, hour: 3600, day: 86_400, week: 604_800, lifetime: null };
export const LONGEST_WINDOW_SECONDS = Math.max(...Object.values(WINDOW_SECONDS).map(Number));
const SCOPES = ['project', 'customer', 'conversation'] as const;

export interface MeteredCall extends Ruled {
  amounts: Map<string, number>;
}

/** Whose meters a call counts on. */
export interface Payers {
  project: string;
  customer: Customer;
  conversation: string;
}

export interface Charge {
  additions: Map<string, number>;
  bounds: Bound[];
}

/** One run of the tool. The bounds are in the order of the policy's limits. */
export function slotCharge(
  { project, customer, conversation }: Payers,
  { tool, policy, amounts }: MeteredCall,
  autoApproved: boolean,
): Charge {
  const owners = { project, customer: customer.id, conversation };
  const meterOf = ({ scope, sum }: Pick<RateLimit, 'scope' | 'sum'>): string =>
    `${owners[scope]} ${tool.name} ${sum === undefined ? 'runs' : `sum ${sum}`}`;

  // Writes are metered in every way, so that a limit added later knows what came before it.
  const isWrite = tool.effect === 'write';
  const metered = isWrite
    ? SCOPES.flatMap((scope) => [undefined, ...amounts.keys()].map((sum) => ({ scope, sum })))
    : policy.rate_limits;
  const additions = new Map(
    metered.map((way) => [meterOf(way), way.sum === undefined ? 1 : (amounts.get(way.sum) ?? 0)]),
  );
  if (isWrite && !autoApproved && isVerified(customer)) {
    for (const [name, amount] of amounts) additions.set(grantMeter(customer, tool.name, name), amount);
  }
  const bounds = policy.rate_limits.map((limit) => ({
    meter: meterOf(limit),
    max: limit.max,
    windowSeconds: WINDOW_SECONDS[limit.per],
  }));
  return { additions, bounds };
}

/** An automatic approval, against the customer's totals over 24 hours. */
export function grantCharge(customer: Customer, { tool, policy, amounts }: MeteredCall): Charge {
  return {
    additions: new Map([...amounts].map(([name, amount]) => [grantMeter(customer, tool.name, name), amount])),
    bounds: policy.auto_approve_when.flatMap(({ argument, at_most }) =>
      at_most === undefined
        ? []
        : {
            meter: grantMeter(customer, tool.name, argument),
            max: at_most,
            windowSeconds: WINDOW_SECONDS.day,
          },
    ),
  };
}

function grantMeter(customer: Customer, tool: string, argument: string): string {
  return `${customer.id} ${tool} granted ${argument}`;
}
