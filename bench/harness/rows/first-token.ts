import { once } from 'node:events';
import { EventSource } from 'eventsource';
import type { Bench } from '../bench.js';
import { atMost, type Finding } from '../report.js';
import { dealer, type Script } from '../script.js';
import { median } from '../statistics.js';

/** The first token comes at once and the rest later, so holding the stream back would show. */
const PACE = { modelMs: 0, restMs: 100 };

/** A conversation has no stream before its first turn, and a turn with tool calls has more to wait for. */
async function waitsIn(bench: Bench, script: Script): Promise<number[]> {
  const customer = await bench.customer(bench.countersign, script).takeTurns(1);
  const { origin, headers } = bench.countersign.apiOf(script.agent.slug);
  const events = new EventSource(
    `${origin}/v1/conversations/${String(customer.chat.workflowId)}/events?drafts=true`,
    {
      fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...headers } }),
    },
  );
  let tokenTimes: number[] = [];
  events.addEventListener('draft.delta', () => tokenTimes.push(performance.now()));

  const waits: number[] = [];
  try {
    await once(events, 'open', { signal: AbortSignal.timeout(30_000) });
    for (const { steps } of script.turns.slice(1)) {
      tokenTimes = [];
      const started = performance.now();
      await customer.takeTurns(1);
      if (steps.length > 1) continue;
      if (tokenTimes[0] === undefined) throw new Error('A reply came without a draft.');
      waits.push(tokenTimes[0] - started);
    }
  } finally {
    events.close();
  }
  await bench.end([customer.chat]);
  return waits;
}

export async function firstToken(bench: Bench): Promise<Finding[]> {
  const { rounds, aloneTurns } = bench.options;
  const waits: number[] = [];
  await bench.mocks.atPace(PACE, async () => {
    for (const script of dealer(bench.scripts)(1, rounds * aloneTurns).flat())
      waits.push(...(await waitsIn(bench, script)));
  });
  if (waits.length === 0) throw new Error('No turn was a plain reply. Raise --alone-turns.');
  const wait = median(waits);
  return [
    {
      measure: 'Wait before the first token, ms',
      figures: { countersign: wait },
      targets: [atMost(40, ' ms', wait)],
    },
  ];
}
