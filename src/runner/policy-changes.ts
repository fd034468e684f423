import type { Change } from '../configuration/configuration.js';

/** Approved calls that wait for a slot, a held tool or the end of a pause are looked at again under the new rules. */
export async function wakeWaitingCalls<Value extends object>({
  tx,
  projectId,
}: Change<Value>): Promise<void> {
  await tx.run`
    UPDATE executions SET due_at = now(), wake_at = now()
    WHERE id IN (
      SELECT id FROM executions
      WHERE project_id = ${projectId} AND status = 'queued' AND error IN ('rate_limited', 'writes_paused', 'tool_held')
      FOR NO KEY UPDATE SKIP LOCKED)`;
}
