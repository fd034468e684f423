import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { acknowledgement } from './agent.js';
import type { Cluster } from './cluster.js';
import type { Mocks } from './mocks.js';
import type { People } from './people.js';
import type { Round } from './plan.js';

const MOCKS = ['model', 'shop', 'channel'] as const;
const ASKING_MS = 4000;
const TRIGGER_WAIT_MS = 5000;
const RECOVERY_WAIT_MS = 60_000;
/** What a worker sent just before it died is no sign of recovery. */
const LAST_BREATH_MS = 250;

export interface Recovery {
  /** Conversations that were waiting for a reply when the worker died. */
  waiting: number;
  /** Until the last of them had reached a mock again. */
  seconds: number;
}

export interface Stage {
  cluster: Cluster;
  mocks: Mocks;
  people: People;
}

/** Resolves when every target is back, with a measurement if a worker's death was the only fault. */
export async function playRound(stage: Stage, { requests, trigger, faults }: Round) {
  const { cluster, mocks, people } = stage;
  const isLoneDeath = faults.length === 1 && faults[0].target === 'worker' && faults[0].action === 'kill';
  // What earlier faults left undone would be counted against this one.
  if (isLoneDeath) await quiet(mocks, 2000);

  const strike = async () => {
    await sleep(ASKING_MS / 2);
    await once(mocks, trigger, { signal: AbortSignal.timeout(TRIGGER_WAIT_MS) }).catch(() => undefined);
    const recovery = isLoneDeath ? timeRecovery(stage) : undefined;
    await Promise.all(faults.map((fault) => cluster.inflict(fault, recovery)));
    return recovery;
  };
  const [recovery] = await Promise.all([strike(), people.ask(requests, ASKING_MS)]);
  return recovery;
}

export async function quiet(mocks: Mocks, forMs: number) {
  while (performance.now() - mocks.lastCalledAt < forMs) await sleep(100);
}

/** The dead worker stays down meanwhile, so this is the other one taking over. */
async function timeRecovery({ mocks, people }: Stage): Promise<Recovery> {
  const diedAt = performance.now();
  await sleep(LAST_BREATH_MS);
  const isAnswered = (order: string) =>
    mocks.pushes.some(({ text }) => text.includes(acknowledgement(order)));
  const stalled = new Set(
    people.accepted.filter(({ order }) => !isAnswered(order)).map(({ conversation }) => conversation),
  );
  const waiting = stalled.size;

  const moved = (conversation: number) => stalled.delete(conversation);
  for (const mock of MOCKS) mocks.on(mock, moved);
  while (stalled.size > 0 && performance.now() - diedAt < RECOVERY_WAIT_MS) await sleep(50);
  for (const mock of MOCKS) mocks.off(mock, moved);
  return { waiting, seconds: (performance.now() - diedAt) / 1000 };
}
