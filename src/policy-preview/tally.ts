import { Redaction } from '../approvals/redaction.js';
import { OUTCOMES, type Example, type Group, type Outcome, type Preview } from './policy-preview.schema.js';
import { actualOutcome, type PastCall, type Ruling } from './replay.js';

const EXAMPLES = 5;

type Gathered = Omit<Group, 'examples'> & { newest: PastCall[] };

const isChanged = ({ actual, proposed }: Omit<Group, 'examples'>): boolean => actual !== proposed;

/** Counts rulings beside what really happened, and holds on to no more calls than it shows. */
export class Tally {
  private readonly groups = new Map<string, Gathered>();
  private firstCallAt?: Date;

  add(call: PastCall, { outcome: proposed, reason }: Ruling): void {
    this.firstCallAt ??= call.created_at;
    const actual = actualOutcome(call);
    const key = [actual, proposed, reason].join();
    const group = this.groups.getOrInsert(key, {
      actual,
      proposed,
      reason: reason ?? null,
      count: 0,
      newest: [],
    });
    group.count++;
    group.newest = [call, ...group.newest].slice(0, EXAMPLES);
  }

  summary(): Omit<Preview, 'policy' | 'truncated'> {
    const groups = [...this.groups.values()];
    const count = (test: (group: Gathered) => boolean): number =>
      groups.filter(test).reduce((sum, group) => sum + group.count, 0);
    const countsOf = (side: 'actual' | 'proposed'): Record<Outcome, number> =>
      Object.fromEntries(
        OUTCOMES.map((outcome) => [outcome, count((group) => group[side] === outcome)]),
      ) as Record<Outcome, number>;
    return {
      calls: count(() => true),
      first_call_at: this.firstCallAt?.toISOString() ?? null,
      actual: countsOf('actual'),
      proposed: countsOf('proposed'),
      changed: count(isChanged),
      groups: groups
        .sort((a, b) => Number(isChanged(b)) - Number(isChanged(a)) || b.count - a.count)
        .map(({ newest, ...group }) => ({ ...group, examples: newest.map(exampleOf) })),
    };
  }
}

function exampleOf({ id, conversation_id, request, status, error, created_at }: PastCall): Example {
  return {
    execution_id: id,
    conversation_id,
    ...new Redaction(request).call(),
    status,
    error,
    created_at: created_at.toISOString(),
  };
}
