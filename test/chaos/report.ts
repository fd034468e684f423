import type { Fault } from './plan.js';
import type { Result } from './suite.js';

const RECOVERY_GOAL_SECONDS = 15;
const EXAMPLES = 3;

export const nameOf = ({ action, target }: Fault) => `${action} ${target}`;

export const hasPassed = ({ violations }: Result) => Object.values(violations).flat().length === 0;

function tally(names: string[]) {
  const groups = [...Map.groupBy(names.toSorted(), (name) => name)];
  return groups.map(([name, group]) => `${group.length} ${name}`).join(', ') || 'none';
}

function describeRun({ plan, evidence, mishaps, clientRetries }: Result) {
  const { accepted, approvals, executions, writes, pushes, operations } = evidence;
  const faults = plan.rounds.flatMap((round) => round.faults.map(nameOf));
  const distinct = (values: string[]) => new Set(values).size;
  return {
    'Process faults': `${faults.length}: ${tally(faults)}`,
    'Answers spoiled': `${mishaps.model} from the model, ${mishaps.shop} from tools, ${mishaps.channel} from the channel`,
    Messages: `${accepted.length} accepted in ${plan.size.conversations} conversations; clients retried ${clientRetries} times`,
    Approvals: tally(approvals.map(({ status }) => status)),
    Writes: `${distinct(writes.map(({ key }) => key))} reached the shop, in ${writes.length} requests`,
    Outcomes: tally(executions.map(({ status }) => status)),
    'Stopped by limits': tally(
      executions.filter(({ error }) => error === 'rate_limited').map(({ tool }) => tool),
    ),
    Replies: `${distinct(pushes.map(({ id }) => id))} pushed, in ${pushes.length} requests`,
    Operations: tally(operations.map(({ kind }) => kind)),
  };
}

function describeRecovery({ recoveries }: Result) {
  const times = recoveries.map(({ seconds }) => seconds).sort((a, b) => a - b);
  if (times.length === 0) return 'Recovery was not timed: no worker died alone.';
  const waiting = recoveries.reduce((sum, recovery) => sum + recovery.waiting, 0);
  const goal = times.at(-1)! <= RECOVERY_GOAL_SECONDS ? 'within' : 'OVER';
  return [
    `After each of ${times.length} worker deaths, the waiting conversations (${waiting} in all) had all moved again in`,
    `${times.map((time) => time.toFixed(1)).join(', ')} s: ${goal} the goal of ${RECOVERY_GOAL_SECONDS} s.`,
  ].join('\n');
}

export function formatReport(result: Result) {
  const facts = Object.entries(describeRun(result)).map(([name, value]) => `${name.padEnd(18)} ${value}`);
  const checks = Object.entries(result.violations).flatMap(([name, found]) => [
    `${found.length === 0 ? 'ok  ' : 'FAIL'} ${String(found.length).padStart(4)} ${name}`,
    ...found.slice(0, EXAMPLES).map((example) => `            ${example}`),
  ]);
  const verdict = `${hasPassed(result) ? 'Passed' : 'FAILED'} with seed ${result.plan.size.seed}, in ${Math.round(result.seconds)} s.`;
  return [facts.join('\n'), checks.join('\n'), describeRecovery(result), verdict].join('\n\n');
}
