import { randomBytes } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { APPROVAL_STATUSES, NEXT_APPROVAL_STATUSES } from '../../src/approvals/approval.entity.js';
import { LockedConversation } from '../../src/conversations/conversation.js';
import { EXECUTION_STATUSES, isOpen, NEXT_STATUSES } from '../../src/executions/lifecycle.js';
import { Cipher } from '../../src/platform/crypto/cipher.js';

const SEEDED = { seed: 1, numRuns: 500 };

/** Every way through a table of moves, up to a length. */
function walks<Status extends string>(next: Record<Status, readonly Status[]>, start: Status) {
  return fc.array(fc.nat(11), { maxLength: 12, size: 'max' }).map((choices) => {
    const walk = [start];
    for (const choice of choices) {
      const moves = next[walk.at(-1)!];
      if (moves.length > 0) walk.push(moves[choice % moves.length]);
    }
    return walk;
  });
}

const from = <Status>(walk: Status[], isIt: (status: Status) => boolean) =>
  walk.some(isIt) ? walk.slice(walk.findIndex(isIt)) : [];

describe('an execution', () => {
  const lives = walks(NEXT_STATUSES, 'pending_approval');

  test('can reach every status', async () => {
    expect(new Set((await fc.sample(lives, { seed: 1, numRuns: 3000 })).flat())).toEqual(
      new Set(EXECUTION_STATUSES),
    );
  });

  test('runs only from the queue, and never after it has ended, even as unknown', async () => {
    const property = fc.property(lives, (walk) => {
      expect(walk.every((status, n) => status !== 'running' || walk[n - 1] === 'queued')).toBe(true);
      expect(from(walk, (status) => !isOpen(status)).filter(isOpen)).toEqual([]);
    });
    await fc.assert(property, SEEDED);
  });

  test('has an outcome only if it ran, and none once it was turned down', async () => {
    const property = fc.property(lives, (walk) => {
      if (!walk.some((status) => ['succeeded', 'failed', 'unknown'].includes(status))) return;
      expect(walk).toContain('running');
      expect(
        walk.filter((status) => ['blocked', 'denied', 'expired', 'withdrawn', 'stale'].includes(status)),
      ).toEqual([]);
    });
    await fc.assert(property, SEEDED);
  });
});

describe('an approval', () => {
  const lives = walks(NEXT_APPROVAL_STATUSES, 'pending');

  test('can reach every status', async () => {
    expect(new Set((await fc.sample(lives, SEEDED)).flat())).toEqual(new Set(APPROVAL_STATUSES));
  });

  test('is decided once, and after that can only go stale', async () => {
    const property = fc.property(lives, (walk) => {
      if (walk.length > 2) expect(walk).toEqual(['pending', 'approved', 'stale']);
    });
    await fc.assert(property, SEEDED);
  });
});

describe('a conversation', () => {
  const cipher = new Cipher({
    env: { COUNTERSIGN_ENCRYPTION_KEYS: [`1:${randomBytes(32).toString('base64')}`] },
  } as never);
  const MOVES = {
    hear: (c: LockedConversation) => c.row.status === 'resolved' || c.hear('Hello'),
    reply: (c: LockedConversation) => c.owesTurn && c.reply({ text: 'All that is new' }),
    replyAsPerson: (c: LockedConversation) => c.row.status === 'human' && c.replyAsPerson('Hello', 'Kim'),
    report: (c: LockedConversation) => c.report({ executionId: 'id', text: '' }, `<${c.row.last_seq + 1}>`),
    tellPlainly: (c: LockedConversation) => c.tellPlainly(),
    takeOver: (c: LockedConversation) => c.become('human', 'takeover'),
    handBack: (c: LockedConversation) => c.become('active', 'handback'),
    resolve: (c: LockedConversation) => c.become('resolved', 'done'),
  };
  const lives = fc.array(fc.constantFrom(...Object.keys(MOVES)), { maxLength: 25, size: 'max' });

  function after(moves: string[]) {
    const row = { status: 'active', last_seq: 0, customer_seq: 0, answered_seq: 0, untold: null };
    const conversation = new LockedConversation(
      cipher,
      undefined as never,
      { row, now: new Date() } as never,
    );
    for (const move of moves) MOVES[move as keyof typeof MOVES](conversation);
    return conversation;
  }

  test("owes a turn for as long as a customer's message has no answer, unless a person has it", async () => {
    const property = fc.property(lives, (moves) => {
      const { entries, owesTurn, row } = after(moves);
      const last = entries.findLast(
        (entry) =>
          ['customer', 'human'].includes(entry.kind) ||
          (entry.kind === 'assistant' && !entry.content.interim),
      );
      if (last?.kind === 'customer') expect(owesTurn).toBe(row.status !== 'human');
    });
    await fc.assert(property, SEEDED);
  });

  test('tells each outcome, notes it for a person, or still owes a turn for it', async () => {
    const property = fc.property(lives, (moves) => {
      const { entries, owesTurn } = after(moves);
      for (const { seq } of entries.filter(({ kind }) => kind === 'outcome')) {
        const isTold = entries
          .slice(seq)
          .some(
            ({ content }) =>
              'text' in content && (content.text === 'All that is new' || content.text.includes(`<${seq}>`)),
          );
        expect(isTold || owesTurn).toBe(true);
      }
    });
    await fc.assert(property, SEEDED);
  });

  test('stays resolved', async () => {
    await fc.assert(
      fc.property(lives, (moves) => (after(moves).row.status === 'resolved') === moves.includes('resolve')),
      SEEDED,
    );
  });
});
