/** Checks a trail, wherever its entries come from: the database or an export. */
import { hash } from 'node:crypto';
import { z } from 'zod';
import { FIRST_PREVIOUS_HASH, hashedText } from './audit-trail.js';

export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hexadecimal digits');

/** Strict, so that an export holds nothing that the hashes do not cover. */
export const exportedEntrySchema = z.strictObject({
  seq: z.int(),
  at: z.iso.datetime({ precision: 3 }),
  actor: z.string(),
  action: z.string(),
  subject: z.string(),
  details: z.record(z.string(), z.unknown()),
  hash: hashSchema,
});
export type ExportedEntry = z.output<typeof exportedEntrySchema>;

const FAULTS = {
  unreadable: 'is not an audit entry',
  out_of_sequence: 'is missing or out of order',
  altered: 'does not match its hash',
  head_not_found: 'is missing: the trail does not reach the expected head, so it was cut or rewritten',
};

export const verificationSchema = z.object({
  valid: z.boolean(),
  entries: z.int().describe('How many entries are sound, from the first on'),
  head: hashSchema.describe("The last sound entry's hash"),
  first_bad: z.object({ seq: z.int(), code: z.string(), detail: z.string() }).optional(),
});
export type Verification = z.output<typeof verificationSchema>;

/** A chain that was cut or wholly rewritten is sound in itself: only `knownHeads`, kept elsewhere, can show it. */
export async function verifyChain(
  trail: AsyncIterable<unknown>,
  knownHeads: string[],
): Promise<Verification> {
  const awaited = new Set(knownHeads);
  let entries = 0;
  let head = FIRST_PREVIOUS_HASH;
  const fault = (code: keyof typeof FAULTS): Verification => ({
    valid: false,
    entries,
    head,
    first_bad: { seq: entries + 1, code, detail: `Entry ${entries + 1} ${FAULTS[code]}.` },
  });

  for await (const candidate of trail) {
    if (!isEntry(candidate)) return fault('unreadable');
    if (candidate.seq !== entries + 1) return fault('out_of_sequence');
    const text = hashedText({ ...candidate, at: new Date(candidate.at) });
    if (candidate.hash !== hash('sha256', [head, candidate.seq, text].join('\n'))) return fault('altered');
    entries = candidate.seq;
    head = candidate.hash;
    awaited.delete(head);
  }
  // A trail begins when its project is created, so it is never empty.
  if (entries === 0) return fault('out_of_sequence');
  return awaited.size > 0 ? fault('head_not_found') : { valid: true, entries, head };
}

function isEntry(value: unknown): value is ExportedEntry {
  return exportedEntrySchema.safeParse(value).success;
}
