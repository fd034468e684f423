import type { Sql } from '../platform/database/sql.js';
import type { ConversationRow } from './conversation.entity.js';

/** A conversation and those that took over from it once it was resolved, oldest first. Empty if it was erased. */
export function withSuccessors(sql: Sql, id: string): Promise<Pick<ConversationRow, 'id' | 'last_seq'>[]> {
  return sql.rows`
    WITH RECURSIVE chain AS (
      SELECT id, last_seq, successor_id, 0 AS place FROM conversations WHERE id = ${id}
      UNION ALL
      SELECT c.id, c.last_seq, c.successor_id, place + 1 FROM chain JOIN conversations c ON c.id = chain.successor_id
    )
    SELECT id, last_seq FROM chain ORDER BY place`;
}
