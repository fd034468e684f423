import { matchesCall } from '../conversations/mock.js';
import type { Arguments } from '../executions/tool.js';
import type { ScriptedDecision } from './simulation.resource.js';

/** A test's decisions. Those that match a call are used in order, and the last of them again from then on. */
export class DecisionScript {
  linesAnswered = 0;
  private readonly used = new Set<ScriptedDecision>();

  constructor(private readonly decisions: ScriptedDecision[]) {}

  /** Undefined while the call is to stay pending. */
  take(call: { tool: string; arguments: Arguments }): ScriptedDecision | undefined {
    const matching = this.decisions.filter((decision) => matchesCall(decision, call));
    const next = matching.find((decision) => !this.used.has(decision)) ?? matching.at(-1);
    if (!next || (next.after_line ?? 0) > this.linesAnswered) return undefined;
    this.used.add(next);
    return next;
  }
}
