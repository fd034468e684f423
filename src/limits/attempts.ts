import type { ProjectConfig } from '../configuration/project-config.js';
import type { Transaction } from '../platform/database/sql.js';
import { addWithin } from './meters.js';

export interface Allowance {
  /** What the attempt is aimed at or comes from. Only a keyed digest of it is stored. */
  of: unknown[];
  perHour: number;
  perDay: number;
}

/**
 * Counts an attempt against every allowance, unless one is used up. Counting by what is aimed at, such as an
 * address, holds against a stranger who opens new conversations.
 */
export async function claimAttempt(
  tx: Transaction,
  project: ProjectConfig,
  allowances: Allowance[],
): Promise<boolean> {
  const bounds = allowances.flatMap(({ of, perHour, perDay }) => {
    const meter = `attempts ${project.digest('attempts', ...of).toString('hex')}`;
    return [
      { meter, max: perHour, windowSeconds: 3600 },
      { meter, max: perDay, windowSeconds: 86_400 },
    ];
  });
  const additions = new Map(bounds.map(({ meter }) => [meter, 1]));
  for (const meter of [...additions.keys()].sort()) await tx.lock(meter);
  return !(await addWithin(tx, additions, bounds));
}
