import type { Change } from '../configuration/configuration.js';
import type { Sql } from '../platform/database/sql.js';
import { log } from '../platform/log.js';
import { closeOperation, openOperation } from './operation-log.js';

const CREDENTIAL = '(?:api[ _-]?key|(?:(?:access|api|auth|bearer)[ _-]?)?token|credentials?|signature|scope)';
const FAULT = '(?:invalid|expired|revoked|missing|insufficient|bad|incorrect|wrong)';
const GAP = '[ _-]?(?:(?:is|has|was|been) ){0,2}';
const BLAMES_CREDENTIAL = new RegExp(`${FAULT}${GAP}${CREDENTIAL}|${CREDENTIAL}${GAP}${FAULT}`, 'i');

/** A 403 more often refuses one record than the caller, so it counts only when its body blames the credential. */
export function refusesCredentials(code: string, body = ''): boolean {
  return code === 'http_401' || (code === 'http_403' && BLAMES_CREDENTIAL.test(body.slice(0, 2000)));
}

/** `holder` is the configuration that holds the credential, as in its route: `tools/refund`, `channels/app`. */
export function openBrokenCredentials(
  sql: Sql,
  project_id: string,
  holder: string,
  reason: string,
): Promise<void> {
  return openOperation(sql, {
    project_id,
    kind: 'broken_credentials',
    subject: holder,
    source: holder,
    conversation_id: null,
    reason,
  });
}

export function closeBrokenCredentials(sql: Sql, project_id: string, holder: string): Promise<void> {
  return closeOperation(sql, { project_id, kind: 'broken_credentials', subject: holder });
}

/** It never throws, since that would lose the other side's answer. */
export async function noteCredentials(
  sql: Sql,
  projectId: string,
  holder: string,
  working: boolean,
): Promise<void> {
  const noting = working
    ? closeBrokenCredentials(sql, projectId, holder)
    : openBrokenCredentials(sql, projectId, holder, 'bad_credentials');
  await noting.catch((error: unknown) => log.warn({ error }, 'could not update Operations'));
}

/** For `Configuration.onChange`. If the change did not help, the next refusal opens the item again. */
export function assumeCredentialsFixed<Value extends object>({
  tx,
  projectId,
  kind,
  slug,
}: Change<Value>): Promise<void> {
  return closeBrokenCredentials(tx, projectId, `${kind.name}/${slug}`);
}

/** A chore, so that a call that succeeds need not look for an item to close. */
export async function closeForRecoveredTools(sql: Sql): Promise<boolean> {
  await sql.run`
    UPDATE operations o SET closed_at = now()
    WHERE kind = 'broken_credentials' AND closed_at IS NULL AND subject LIKE 'tools/%' AND (
      SELECT status = 'succeeded' FROM (
        SELECT status, error, finished_at FROM executions
        WHERE project_id = o.project_id AND tool = split_part(o.subject, '/', 2)
          AND NOT EXISTS (SELECT FROM conversations c WHERE c.id = conversation_id AND c.simulated)
        ORDER BY id DESC LIMIT 100
      ) recent
      WHERE finished_at > o.opened_at AND (status = 'succeeded' OR error = o.reason)
      ORDER BY finished_at DESC LIMIT 1)`;
  return false;
}
