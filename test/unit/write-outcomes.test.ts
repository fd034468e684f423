import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { NEXT_STATUSES, type ExecutionStatus } from '../../src/executions/lifecycle.js';
import type { ToolOutcome } from '../../src/executions/tool.js';
import {
  judgeAttempt,
  MAX_ATTEMPTS,
  type Verdict,
  type WriteState,
} from '../../src/runner/write-outcomes.js';

/** What can become of one request: whether the receiver acts on it, and what its sender is told. */
const FATES = [
  { acts: true, outcome: 'succeeded' },
  { acts: true, outcome: 'in_doubt' },
  { acts: false, outcome: 'in_doubt' },
  { acts: false, outcome: 'failed' },
  { acts: false, outcome: 'not_sent' },
] as const;

interface Attempt {
  token: string;
  outcome?: ToolOutcome['kind'];
}

/** One write, its receiver, and workers that may stall at any point, under the rules that the runner keeps. */
class World {
  readonly write: WriteState = {
    status: 'queued',
    attempts: 0,
    attempt_token: null,
    in_doubt: false,
    settled_by: null,
  };
  readonly attempts: Attempt[] = [];
  readonly verdicts: Verdict[] = [];
  timesActed = 0;
  contested = false;
  heardSuccess = false;

  constructor(readonly honoursKeys: boolean) {}

  /** A worker picks the write up. If it is running, the one before is taken for lost, rightly or not. */
  pickUp() {
    const { status, attempts } = this.write;
    if (status !== 'queued' && status !== 'running') return;
    if (status === 'running' && !(this.honoursKeys && attempts < MAX_ATTEMPTS)) return this.move('unknown');
    const token = `attempt ${attempts + 1}`;
    Object.assign(this.write, {
      attempts: attempts + 1,
      attempt_token: token,
      in_doubt: status === 'running',
    });
    this.move('running');
    this.attempts.push({ token });
  }

  arrive(which: number, { acts, outcome }: (typeof FATES)[number]) {
    const attempt = pick(
      this.attempts.filter((each) => !each.outcome),
      which,
    );
    if (!attempt) return;
    attempt.outcome = outcome;
    if (acts && !(this.honoursKeys && this.timesActed > 0)) this.timesActed++;
  }

  /** An answer stays in the list, since one whose commit was not acknowledged is recorded again. */
  record(which: number) {
    const attempt = pick(
      this.attempts.filter((each) => each.outcome),
      which,
    );
    if (!attempt) return;
    const verdict = judgeAttempt(this.write, attempt.token, attempt.outcome!, this.honoursKeys);
    this.verdicts.push(verdict);
    this.heardSuccess ||= attempt.outcome === 'succeeded';
    if (verdict === 'contest') this.contested = true;
    else if (verdict === 'retry') this.move('queued');
    else if (verdict === 'resend') this.write.in_doubt = true;
    else if (verdict !== 'ignore') this.move(verdict);
  }

  /** A person may be wrong. */
  settle(outcome: 'succeeded' | 'failed') {
    if (this.write.status !== 'unknown') return;
    this.write.settled_by = 'a person';
    this.move(outcome);
  }

  private move(status: ExecutionStatus) {
    if (status !== this.write.status) expect(NEXT_STATUSES[this.write.status]).toContain(status);
    this.write.status = status;
  }
}

const pick = <Item>(items: Item[], which: number): Item | undefined => items[which % items.length];

const which = fc.nat(MAX_ATTEMPTS);
const step = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant('pickUp' as const)) },
  { weight: 4, arbitrary: fc.tuple(fc.constant('arrive' as const), which, fc.constantFrom(...FATES)) },
  { weight: 4, arbitrary: fc.tuple(fc.constant('record' as const), which) },
  {
    weight: 1,
    arbitrary: fc.tuple(
      fc.constant('settle' as const),
      fc.constantFrom('succeeded' as const, 'failed' as const),
    ),
  },
);

/** Checks `holds` after every step of many interleavings. */
async function always(holds: (world: World) => boolean | void) {
  const property = fc.property(
    fc.boolean(),
    fc.array(step, { maxLength: 40, size: 'max' }),
    (honoursKeys, steps) => {
      const world = new World(honoursKeys);
      return steps.every((next) => {
        if (next[0] === 'pickUp') world.pickUp();
        else if (next[0] === 'arrive') world.arrive(next[1], next[2]);
        else if (next[0] === 'record') world.record(next[1]);
        else world.settle(next[1]);
        return holds(world) !== false;
      });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1500 });
}

test('the receiver acts at most once, and attempts are bounded', async () => {
  await always(({ timesActed, write }) => timesActed <= 1 && write.attempts <= MAX_ATTEMPTS);
});

test('without a key, a request follows another only when that one provably never left', async () => {
  await always(
    ({ honoursKeys, attempts }) =>
      honoursKeys || attempts.slice(0, -1).every(({ outcome }) => outcome === 'not_sent'),
  );
});

test('unless a person said so, a write has succeeded only if the receiver acted', async () => {
  await always(
    ({ write, timesActed }) => write.status !== 'succeeded' || write.settled_by !== null || timesActed === 1,
  );
});

test('unless a person said so, a write has failed or is queued only if no request has acted or still can', async () => {
  await always(({ write, timesActed, attempts }) => {
    if (write.settled_by || (write.status !== 'failed' && write.status !== 'queued')) return;
    return (
      timesActed === 0 && attempts.every(({ outcome }) => outcome === 'failed' || outcome === 'not_sent')
    );
  });
});

test('a success, however late, is never dropped', async () => {
  await always(
    ({ heardSuccess, write, contested }) => !heardSuccess || write.status === 'succeeded' || contested,
  );
});

test('a settlement is contested only when it is wrong', async () => {
  await always(
    ({ contested, write, timesActed }) => !contested || (write.status === 'succeeded') !== (timesActed === 1),
  );
});

test('the interleavings reach every verdict', async () => {
  const reached = new Set<Verdict | undefined>();
  await always(({ verdicts }) => void reached.add(verdicts.at(-1)));
  reached.delete(undefined);
  expect([...reached].sort()).toEqual([
    'contest',
    'failed',
    'ignore',
    'resend',
    'retry',
    'succeeded',
    'unknown',
  ]);
});
