import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { verifyChain } from '../../src/audit/chain.js';

/** Built from the documented format, not with the product's code. */
function trailOf(subjects: string[]) {
  let hash = '0'.repeat(64);
  return subjects.map((subject, index) => {
    const fields = {
      action: 'key.created',
      actor: 'root',
      at: '2027-01-01T00:00:00.000Z',
      details: {},
      subject,
    };
    hash = createHash('sha256')
      .update(`${hash}\n${index + 1}\n${JSON.stringify(fields)}`)
      .digest('hex');
    return { ...fields, seq: index + 1, hash };
  });
}

const trail = trailOf(['a', 'b', 'c']);
const [a, b, c] = trail;

test('a trail that has grown since an earlier head is valid', async () => {
  expect(await verifyChain(Readable.from(trail), [b!.hash])).toEqual({
    valid: true,
    entries: 3,
    head: c!.hash,
  });
});

test.each([
  ['an edited entry', [a, { ...b, actor: 'system' }, c], 2, 'altered'],
  ['an added field', [a, { ...b, note: 'x' }, c], 2, 'unreadable'],
  ['a removed entry', [a, c], 2, 'out_of_sequence'],
  ['a removed entry, with the rest renumbered', [a, { ...c, seq: 2 }], 2, 'altered'],
  ['a removed start', [b, c], 1, 'out_of_sequence'],
  ['reordered entries', [a, c, b], 2, 'out_of_sequence'],
  ['a cut tail', [a, b], 3, 'head_not_found'],
  ['a rewritten trail', trailOf(['a', 'x', 'c']), 4, 'head_not_found'],
  ['an empty trail', [], 1, 'out_of_sequence'],
])('finds %s', async (_name, entries, seq, code) => {
  expect(await verifyChain(Readable.from(entries), [c!.hash])).toMatchObject({
    valid: false,
    first_bad: { seq, code },
  });
});
