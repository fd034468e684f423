import { randomInt, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { LockedConversation } from '../conversations/conversation.js';
import { claimAttempt } from '../limits/attempts.js';
import { Cipher, type Sealed } from '../platform/crypto/cipher.js';
import { after, MINUTE_MS } from '../platform/time.js';

export const CODE_DIGITS = 6;
export const CODE_MINUTES = 10;
const TRIES = 5;
/** With `TRIES`, this allows 50 guesses a day at one address, however many conversations a stranger opens. */
const SENDS = { perHour: 5, perDay: 10 };

interface CodeRow {
  email: Sealed<string>;
  code_digest: Buffer;
  tries_left: number;
}

export type CodeCheck =
  { kind: 'right'; email: string } | { kind: 'wrong'; triesLeft: number } | { kind: 'no_code' };

const digestOf = ({ id, project }: LockedConversation, code: string): Buffer =>
  project.digest('code', id, code);

/** One-time codes. A conversation has one at a time, good there only, and only its keyed digest is stored. */
@Injectable()
export class Codes {
  constructor(private readonly cipher: Cipher) {}

  /** Undefined when too many have been sent. Another attempt at the same execution is not counted again. */
  async issue(
    conversation: LockedConversation,
    executionId: string,
    email: string,
  ): Promise<string | undefined> {
    const { tx, id, project, now } = conversation;
    const earlier = await tx.first`
      SELECT 1 FROM verification_codes WHERE conversation_id = ${id} AND execution_id = ${executionId}`;
    const allowances = [
      { of: ['codes to', email.toLowerCase()], ...SENDS },
      { of: ['codes from', id], ...SENDS },
    ];
    if (!earlier && !(await claimAttempt(tx, project, allowances))) return undefined;

    const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
    await tx.run`
      INSERT INTO verification_codes AS c (conversation_id, execution_id, email, code_digest, tries_left, expires_at)
      VALUES (${id}, ${executionId}, ${this.cipher.seal(email)}, ${digestOf(conversation, code)}, ${TRIES},
        ${after(now, CODE_MINUTES * MINUTE_MS)})
      ON CONFLICT (conversation_id) DO UPDATE SET
        execution_id = excluded.execution_id, email = excluded.email, code_digest = excluded.code_digest,
        tries_left = CASE WHEN c.execution_id = excluded.execution_id THEN c.tries_left ELSE excluded.tries_left END,
        expires_at = excluded.expires_at`;
    return code;
  }

  async redeem(conversation: LockedConversation, code: string): Promise<CodeCheck> {
    const { tx, id, now } = conversation;
    const row = await tx.first<CodeRow>`
      UPDATE verification_codes SET tries_left = tries_left - 1
      WHERE conversation_id = ${id} AND tries_left > 0 AND expires_at > ${now} RETURNING *`;
    if (!row) return { kind: 'no_code' };
    if (!timingSafeEqual(row.code_digest, digestOf(conversation, code)))
      return { kind: 'wrong', triesLeft: row.tries_left };
    await tx.run`DELETE FROM verification_codes WHERE conversation_id = ${id}`;
    return { kind: 'right', email: this.cipher.open(row.email) };
  }
}
