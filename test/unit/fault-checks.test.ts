import { expect, test } from '@jest/globals';
import { describeOutcome } from '../../src/executions/wording.js';
import { acknowledgement } from '../chaos/agent.js';
import { judge, type Violations } from '../chaos/checks.js';
import type { Evidence } from '../chaos/evidence.js';
import { makePlan, type WriteTool } from '../chaos/plan.js';

const ORDER = 'order-0-0';

/** One request that was heard, approved, carried out and told. */
function cleanRun(tool: WriteTool): Evidence {
  const args = { order_id: ORDER, amount: 20 };
  const email = 'kim@example.com';
  const approval = { execution_id: 'e', status: 'approved', tool, arguments: args, customer: { email } };
  const { text } = describeOutcome(
    tool,
    { title: tool, arguments: args, sensitive: [] },
    'succeeded',
    undefined,
  );
  const messages = [acknowledgement(ORDER), `${text} ${ORDER}`].map((line, n) => ({
    id: `m${n}`,
    role: 'assistant',
    text: line,
  }));
  return {
    limits: { vouchers: 1, upgrades: 1, voucherSumPerCustomer: 20 },
    accepted: [{ order: ORDER, conversation: 0, tool, verdict: 'approve' }],
    decisions: new Map([['e', { approval, verdict: 'approve', at: 1, answer: 'approved' }]]),
    writes: [{ tool, key: 'e', body: { ...args, email }, at: 2, acted: true, says: 'done' }],
    pushes: messages.map((message) => ({ ...message, conversation_id: 'c', received: true })),
    conversations: [{ id: 'c', messages }],
    approvals: [approval],
    executions: [{ id: 'e', tool, status: 'succeeded', conversation_id: 'c' }],
    operations: [],
    retriedReplies: new Set(),
    settled: new Set(),
  };
}

const failing = (evidence: Evidence) =>
  Object.entries(judge(evidence)).flatMap(([name, found]) => (found.length > 0 ? name : []));

const BREACHES: [keyof Violations, WriteTool, (run: Evidence) => unknown][] = [
  ['accepted messages unanswered', 'refund', (run) => run.conversations[0].messages.shift()],
  ['messages taken in twice', 'refund', ({ conversations: [{ messages }] }) => messages.push(messages[0])],
  ['writes without approval', 'refund', (run) => (run.writes[0].at = 0)],
  ['writes without approval', 'refund', (run) => (run.decisions.get('e')!.verdict = 'deny')],
  ['writes other than what was shown', 'refund', (run) => (run.writes[0].body.amount = 200)],
  ['writes other than what was shown', 'refund', (run) => (run.writes[0].body.email = 'sam@example.com')],
  ['non-idempotent writes sent twice', 'refund', (run) => run.writes.push(run.writes[0])],
  ['idempotent writes under two keys', 'credit', (run) => run.writes.push({ ...run.writes[0], key: 'f' })],
  ['limits exceeded', 'voucher', (run) => run.limits.vouchers--],
  ['limits exceeded', 'voucher', (run) => run.limits.voucherSumPerCustomer--],
  ['limits exceeded', 'upgrade', (run) => run.limits.upgrades--],
  ['approvals lost', 'refund', (run) => run.approvals.pop()],
  ['approvals lost', 'refund', (run) => (run.approvals[0].status = 'pending')],
  ['approvals lost', 'refund', (run) => (run.executions[0].status = 'queued')],
  ['outcomes never told', 'refund', (run) => run.conversations[0].messages.pop()],
  ['ambiguous writes not in Operations', 'refund', (run) => (run.writes[0].says = 'nothing')],
  ['ambiguous writes not in Operations', 'refund', (run) => (run.executions[0].status = 'unknown')],
  ['statuses that contradict the ledger', 'refund', (run) => (run.executions[0].status = 'failed')],
  ['statuses that contradict the ledger', 'refund', (run) => (run.writes[0].acted = false)],
  ['replies neither delivered nor in Operations', 'refund', (run) => (run.pushes[0].received = false)],
  ['replies out of order', 'refund', (run) => run.pushes.reverse()],
];

test.each(BREACHES)('the fault suite notices %s (%#)', (name, tool, breach) => {
  const run = cleanRun(tool);
  expect(failing(run)).toEqual([]);
  breach(run);
  expect(failing(run)).toContain(name);
});

test('a seed decides the plan, which has as many faults and requests as were asked for', () => {
  const size = { conversations: 20, writes: 3, faults: 11 };
  const { rounds } = makePlan({ seed: 1, ...size });
  expect(rounds.flatMap(({ faults }) => faults)).toHaveLength(11);
  expect(rounds.flatMap(({ requests }) => requests)).toHaveLength(60);
  expect(makePlan({ seed: 1, ...size }).rounds).toEqual(rounds);
  expect(makePlan({ seed: 2, ...size }).rounds).not.toEqual(rounds);
});
