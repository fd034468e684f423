import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { copyBuild, GUARDS, type GuardName } from '../chaos/guards.js';
import { runSuite } from '../chaos/suite.js';

// It restarts PostgreSQL and Temporal, so it starts its own.
test('the promises hold while workers, APIs, PostgreSQL and Temporal are killed or paused', async () => {
  // With this seed the shop leaves refunds in doubt, so an unknown outcome does not depend on when a kill lands.
  const { violations, evidence } = await runSuite({ seed: 2, conversations: 6, writes: 4, faults: 4 });

  expect(Object.entries(violations).filter(([, found]) => found.length > 0)).toEqual([]);
  expect(evidence.accepted).toHaveLength(24);
  expect(evidence.executions.map(({ status }) => status)).toEqual(
    expect.arrayContaining(['succeeded', 'unknown']),
  );
}, 240_000);

test.each(Object.keys(GUARDS) as GuardName[])(
  'the guard "%s" can still be broken in a copy of the build',
  async (guard) => {
    const folder = await mkdtemp(join(tmpdir(), 'countersign-guard-'));
    try {
      await expect(copyBuild(folder, guard)).resolves.toContain(folder);
    } finally {
      await rm(folder, { recursive: true });
    }
  },
);
