import { canonicalJson } from '../platform/canonical-json.js';
import type { Transaction } from '../platform/database/sql.js';
import type { AuditEntry } from './audit-entry.entity.js';

export const SYSTEM_ACTOR = 'system';
export const FIRST_PREVIOUS_HASH = '0'.repeat(64);

/** Of a customer, `details` may hold only ids, codes and keyed digests: the trail outlives an erasure. */
export type AuditEvent = Pick<AuditEntry, 'actor' | 'action' | 'subject'> &
  Partial<Pick<AuditEntry, 'details'>>;

/** An entry's hash is the SHA-256 of the previous hash, its number and this text, joined by newlines. */
export function hashedText({
  actor,
  action,
  subject,
  details,
  at,
}: Required<AuditEvent> & { at: Date }): string {
  return canonicalJson({ action, actor, at: at.toISOString(), details, subject });
}

/** Records the event if, and only if, the transaction commits. The chain's head is always the last lock taken. */
export function audit(tx: Transaction, projectId: string, event: AuditEvent): void {
  tx.beforeCommit(() => {
    const entry = { ...event, details: event.details ?? {}, at: new Date() };
    tx.send`
      WITH head AS (
        UPDATE audit_heads
        SET seq = seq + 1,
            hash = encode(sha256(convert_to(concat_ws(chr(10), hash, seq + 1, ${hashedText(entry)}::text), 'UTF8')), 'hex')
        WHERE project_id = ${projectId}
        RETURNING project_id, seq, hash
      )
      INSERT INTO audit_entries (project_id, seq, hash, at, actor, action, subject, details)
      SELECT project_id, seq, hash, ${entry.at}, ${entry.actor}, ${entry.action}, ${entry.subject}, ${canonicalJson(entry.details)}
      FROM head`;
  });
}

export async function startAuditTrail(tx: Transaction, projectId: string): Promise<void> {
  await tx.run`INSERT INTO audit_heads (project_id, seq, hash) VALUES (${projectId}, 0, ${FIRST_PREVIOUS_HASH})`;
}
