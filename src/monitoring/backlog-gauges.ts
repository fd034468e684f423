import { Injectable } from '@nestjs/common';
import { Gauge } from 'prom-client';
import { Database } from '../platform/database/database.js';

const byProject = (name: string, help: string): Gauge<'project'> =>
  new Gauge({ name: `countersign_${name}`, help, labelNames: ['project'] });

const GAUGES = {
  approvals: byProject('pending_approvals', 'Approvals that wait for a person'),
  approval_age: byProject('oldest_approval_seconds', 'The age of the oldest pending approval'),
  operations: byProject('open_operations', 'Items in Operations'),
};

const outboxLag = new Gauge({
  name: 'countersign_outbox_lag_seconds',
  help: 'How long the most overdue turn, action or reply has been due without progress',
});

/** What is waiting, read from the database at each scrape. Every process reports the same values. */
@Injectable()
export class BacklogGauges {
  constructor(private readonly db: Database) {}

  async refresh(): Promise<void> {
    const projects = await this.db.rows<{ project: string } & Record<keyof typeof GAUGES, number>>`
      SELECT slug AS project, a.*,
        (SELECT count(*)::integer FROM operations WHERE project_id = p.id AND closed_at IS NULL AND opened_at <= now()) AS operations
      FROM projects p, LATERAL (
        SELECT count(*)::integer AS approvals, coalesce(extract(epoch FROM now() - min(created_at)), 0)::float8 AS approval_age
        FROM approvals a WHERE project_id = p.id AND status = 'pending'
          AND NOT (SELECT simulated FROM conversations WHERE id = a.conversation_id)
      ) a`;
    for (const row of projects) {
      for (const [name, gauge] of Object.entries(GAUGES))
        gauge.set({ project: row.project }, row[name as keyof typeof GAUGES]);
    }

    const { lag } = await this.db.one<{ lag: number }>`
      SELECT greatest(extract(epoch FROM now() - min(due_at)), 0)::float8 AS lag FROM (
        SELECT greatest(turn_due_at, updated_at) AS due_at FROM conversations WHERE wake_at IS NOT NULL
        UNION ALL SELECT due_at FROM executions WHERE wake_at IS NOT NULL
        UNION ALL SELECT due_at FROM deliveries WHERE wake_at IS NOT NULL
      ) owed`;
    outboxLag.set(lag);
  }
}
