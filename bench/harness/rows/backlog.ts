import pRetry from 'p-retry';
import { settle, type Bench, type Customer } from '../bench.js';
import { orderCall, orderTool, SHOP, times, turnWith } from '../generated.js';
import type { Http } from '../http.js';
import type { AgentDefinition } from '../peer-protocol.js';
import { atMost, format, progress, ratio, type Finding } from '../report.js';
import { dealer, type Script } from '../script.js';
import { median, timed } from '../statistics.js';
import { cpuMs, peakMemoryMb } from '../usage.js';
import { medianTurnOf, playRounds, throughputOf } from './main-rows.js';

const APPROVALS_TIMED = 20;
/** The servers count as drained when they use less than this much CPU time during one pause. */
const QUIET_CPU_MS = 60;

export const REFUND_TOOL = orderTool('refund', 'write', { require_approval: true });
const AGENT: AgentDefinition = { ...SHOP, slug: 'backlog', tools: [REFUND_TOOL] };

export const askingForRefund = (agent: AgentDefinition): Script => ({
  agent,
  turns: [turnWith(0, [{ ...orderCall(REFUND_TOOL.name, 0), held: true }])],
});

async function drained({ servers, countersign }: Bench): Promise<void> {
  const spent = (): number => cpuMs(servers.temporal.pid) + cpuMs(countersign.pid);
  await pRetry(
    async () => {
      const before = spent();
      await settle();
      if (spent() - before > QUIET_CPU_MS) throw new Error('The backlog has not drained.');
    },
    { retries: 300, factor: 1 },
  );
}

async function timeApproval(bench: Bench, api: Http, { play, chat }: Customer): Promise<number> {
  const path = `/v1/approvals?status=pending&conversation=${String(chat.workflowId)}`;
  const [approval] = (await api.send<{ data: { id: string }[] }>('GET', path)).data;
  if (!approval) throw new Error(`Conversation ${play.id} is not waiting for an approval.`);
  const ms = await timed(() =>
    Promise.all([play.release(), api.send('POST', `/v1/approvals/${approval.id}/approve`, {})]),
  );
  await settle();
  bench.mocks.throwIfFaulty();
  return ms;
}

export async function backlog(bench: Bench): Promise<Finding[]> {
  const { countersign } = bench;
  const { waiting, concurrency } = bench.options;
  const api = await countersign.addAgent(AGENT);
  // Unmeasured, or the turns before the backlog would run on colder code than those after it.
  await playRounds(bench, [countersign]);
  const before = await playRounds(bench, [countersign]);

  progress(`Starting ${format(waiting)} conversations that wait on an approval`);
  const deal = dealer([askingForRefund(AGENT)]);
  const lanes = times(concurrency, (lane) => deal(1, Math.ceil((waiting - lane) / concurrency)).flat());
  const customers = await bench.playLanes(countersign, lanes);
  await drained(bench);
  const after = await playRounds(bench, [countersign]);

  // The first of a lane have waited longest, so the worker no longer has them in its cache.
  const approvalMs: number[] = [];
  for (const customer of customers.slice(0, APPROVALS_TIMED))
    approvalMs.push(await timeApproval(bench, api, customer));

  const [rateBefore, rate] = [throughputOf(before.together), throughputOf(after.together)];
  const [turnBefore, turn] = [medianTurnOf(before.alone), medianTurnOf(after.alone)];
  const memory = peakMemoryMb(countersign.pid);
  const approval = median(approvalMs);
  const withBacklog = `${format(waiting)} waiting`;
  return [
    { measure: 'None waiting: turns a second', figures: rateBefore },
    {
      measure: `${withBacklog}: turns a second`,
      figures: rate,
      targets: [atMost(1.1, 'x as slow', ratio(rateBefore.countersign, rate.countersign))],
    },
    { measure: 'None waiting: median turn, ms', figures: turnBefore },
    {
      measure: `${withBacklog}: median turn, ms`,
      figures: turn,
      targets: [atMost(1.1, 'x as slow', ratio(turn.countersign, turnBefore.countersign))],
    },
    {
      measure: `${withBacklog}: peak memory, MB`,
      figures: { countersign: memory },
      targets: [atMost(1000, ' MB', memory)],
    },
    {
      measure: `${withBacklog}: approval to request, ms`,
      figures: { countersign: approval },
      targets: [atMost(250, ' ms', approval)],
    },
  ];
}
