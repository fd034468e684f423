import type { LocalOutcome } from '../../executions/tool.js';

/** A write that only tidies the team's own records: harmless twice, and in need of no approval. */
export const HOUSEKEEPING = {
  effect: 'write',
  repeatable: true,
  policy: { require_approval: false },
} as const;

/** A success that is none of the customer's business, so no message follows even if it waited for approval. */
export function quietly(text: string): LocalOutcome {
  return { kind: 'succeeded', text, told: true };
}
