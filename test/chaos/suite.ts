import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { judge, type Violations } from './checks.js';
import { Cluster } from './cluster.js';
import { gatherEvidence, type Evidence } from './evidence.js';
import { copyBuild, type GuardName } from './guards.js';
import { Mocks } from './mocks.js';
import { People } from './people.js';
import { makePlan, type Plan, type Round, type Size } from './plan.js';
import { setUpProject } from './project.js';
import { playRound, quiet, type Recovery } from './rounds.js';

/** What is still undone after the mocks have heard nothing for this long counts as never done. */
const PATIENCE_MS = 30_000;

export interface Options extends Size {
  break?: GuardName;
  signal?: AbortSignal;
  onRound?: (round: Round, number: number, of: number) => void;
}

export interface Result {
  plan: Plan;
  /** As things stood when the faults were over, before a person had touched Operations. */
  evidence: Evidence;
  violations: Violations & Record<string, string[]>;
  recoveries: Recovery[];
  mishaps: Mocks['mishaps'];
  clientRetries: number;
  seconds: number;
}

/** Leaves nothing behind, however it ends. */
export async function runSuite(options: Options): Promise<Result> {
  const plan = makePlan(options);
  const folder = await mkdtemp(join(tmpdir(), 'countersign-chaos-'));
  const mocks = new Mocks(plan);
  const cluster = new Cluster(join(folder, 'servers'));
  await mocks.start();
  try {
    await cluster.start(await copyBuild(folder, options.break), mocks.model.url);
    return await new Promise((resolve, reject) => {
      options.signal?.throwIfAborted();
      options.signal?.addEventListener('abort', reject);
      run(plan, cluster, mocks, options).then(resolve, reject);
    });
  } finally {
    await cluster.stop();
    await mocks.close();
    await rm(folder, { recursive: true, force: true });
  }
}

async function run(plan: Plan, cluster: Cluster, mocks: Mocks, { onRound }: Options): Promise<Result> {
  const startedAt = performance.now();
  const api = await setUpProject(cluster, mocks.endpoint.url, plan);
  const people = new People(api, plan);
  await people.openConversations();
  const gather = () => gatherEvidence(api, plan, mocks, people);

  const recoveries: Recovery[] = [];
  const unaided = await people.decideDuring(async () => {
    for (const [index, round] of plan.rounds.entries()) {
      onRound?.(round, index + 1, plan.rounds.length);
      const recovery = await playRound({ cluster, mocks, people }, round);
      if (recovery) recoveries.push(recovery);
    }
    return comeToRest(mocks, gather);
  });

  mocks.behave = true;
  await people.workOff(unaided.evidence.operations, mocks.writes);
  const aided = await comeToRest(mocks, gather, leftInOperations);

  return {
    plan,
    evidence: unaided.evidence,
    violations: {
      ...union(unaided.violations, aided.violations),
      'items left in Operations after their safe action': leftInOperations(aided.evidence),
      'malformed prompts': mocks.model.errors,
      'processes that ended by themselves': cluster.processes.flatMap(({ crashes }) => crashes),
    },
    recoveries,
    mishaps: mocks.mishaps,
    clientRetries: api.retries,
    seconds: (performance.now() - startedAt) / 1000,
  };
}

const leftInOperations = ({ operations }: Evidence) =>
  operations
    .filter(({ kind }) => ['failed_reply', 'unknown_outcome'].includes(kind))
    .map(({ kind, id }) => `${kind} ${id}`);

/** Looks until all is in order, or nothing has happened for too long. Evidence counts only if it stood still. */
async function comeToRest(
  mocks: Mocks,
  gather: () => Promise<Evidence>,
  alsoOwed: (evidence: Evidence) => string[] = () => [],
) {
  const startedAt = performance.now();
  while (true) {
    await sleep(500);
    await quiet(mocks, 500);
    const { lastCalledAt } = mocks;
    const evidence = await gather();
    if (mocks.lastCalledAt !== lastCalledAt) continue;
    const violations = judge(evidence);
    const isInOrder = [...Object.values(violations), alsoOwed(evidence)].flat().length === 0;
    if (isInOrder || performance.now() - Math.max(lastCalledAt, startedAt) > PATIENCE_MS)
      return { evidence, violations };
  }
}

function union(first: Violations, second: Violations) {
  const merged = Object.entries(first).map(([name, found]) => [
    name,
    [...new Set([...found, ...second[name as keyof Violations]])],
  ]);
  return Object.fromEntries(merged) as Violations;
}
