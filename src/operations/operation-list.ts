import { Injectable } from '@nestjs/common';
import { NIL } from 'uuid';
import type { Caller } from '../access/caller.js';
import { TRANSFER_TOOL } from '../agents/agent.resource.js';
import { Database } from '../platform/database/database.js';
import { toPage, type Page } from '../platform/http/paging.js';
import type { Operation } from './operation.entity.js';
import type { OperationsQuery, OperationView } from './operation.schema.js';
import { actionsFor } from './safe-actions.js';

type Listed = Operation & { as_of: Date; place: number; open: number; last_24_hours: number };

/**
 * Lists the oldest item of every group, then the second of every group, and so on, so that a flood of one
 * fault buries no other. Places are counted as of the first page: acting on items while paging skips none.
 */
@Injectable()
export class OperationList {
  constructor(private readonly db: Database) {}

  async list({ project, role }: Caller, query: OperationsQuery): Promise<Page<OperationView>> {
    const { kind, source, reason, conversation, grouped, limit } = query;
    const [asOfMs, afterPlace, afterId] = query.cursor ?? [undefined, 0, NIL];
    const asOf = asOfMs === undefined ? null : new Date(asOfMs);
    const rows = await this.db.rows<Listed>`
      WITH first_page AS (SELECT coalesce(${asOf}, date_trunc('milliseconds', now())) AS as_of),
      placed AS (
        SELECT *, row_number() OVER (PARTITION BY kind, source, reason ORDER BY id)::integer AS place
        FROM operations
        WHERE project_id = ${project.id}
          AND opened_at <= (TABLE first_page) AND coalesce(closed_at, 'infinity') > (TABLE first_page)
          AND (${kind}::text IS NULL OR kind = ${kind})
          AND (${source}::text IS NULL OR source = ${source})
          AND (${reason}::text IS NULL OR reason = ${reason})
          AND (${conversation}::uuid IS NULL OR conversation_id = ${conversation})
          AND (${role !== 'support'} OR kind = 'waiting_for_person' OR (kind = 'ageing_approval' AND source = ${TRANSFER_TOOL}))
      ), page AS (
        SELECT * FROM placed
        WHERE closed_at IS NULL AND (place, id) > (${afterPlace}, ${afterId}) AND (place = 1 OR NOT ${grouped})
        ORDER BY place, id LIMIT ${limit + 1}
      ), sizes AS MATERIALIZED (
        SELECT g.*,
          (SELECT count(*)::integer FROM operations
           WHERE (project_id, kind, source, reason) = (g.project_id, g.kind, g.source, g.reason)
             AND opened_at <= now() AND closed_at IS NULL) AS open,
          (SELECT count(*)::integer FROM operations
           WHERE (project_id, kind, source, reason) = (g.project_id, g.kind, g.source, g.reason)
             AND opened_at BETWEEN now() - interval '24 hours' AND now()
             AND coalesce(closed_at, 'infinity') > opened_at) AS last_24_hours
        FROM (SELECT DISTINCT project_id, kind, source, reason FROM page) g
      )
      SELECT * FROM first_page, page JOIN sizes USING (project_id, kind, source, reason) ORDER BY place, id`;
    const page = toPage(rows, limit, ({ as_of, place, id }) => `${as_of.getTime()}_${place}_${id}`);
    return { ...page, data: page.data.map(operationView) };
  }
}

function operationView(item: Listed): OperationView {
  const { kind, subject, conversation_id, reason, source, opened_at, open, last_24_hours } = item;
  const { action, dismiss, retryGroup } = actionsFor(item);
  return {
    kind,
    id: subject,
    conversation_id,
    reason,
    source,
    opened_at: opened_at.toISOString(),
    action,
    dismiss,
    repeated: last_24_hours > 1,
    group: { open, last_24_hours, retry: retryGroup },
  };
}
