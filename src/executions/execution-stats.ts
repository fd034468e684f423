import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import type { Caller } from '../access/caller.js';
import { Database } from '../platform/database/database.js';
import { refuseBackwards } from '../platform/http/period.js';
import { Problem } from '../platform/http/problem.js';
import { after, DAY_MS } from '../platform/time.js';
import type { Bucket, Figures, Stats, StatsQuery } from './execution-stats.schema.js';

const MAX_BUCKETS = 1500;

interface Scope {
  projectId: string;
  tool: string | null;
  from: Date;
  to: Date;
}

interface Tally {
  tool: string;
  start: Date;
  status: string;
  calls: number;
  timed: number;
  total_ms: number | null;
  max_ms: number | null;
}

interface Percentiles {
  tool: string;
  p50_ms: number;
  p95_ms: number;
}

/** Success and latency for each tool. Both statements read one covering index, and neither sorts the calls. */
@Injectable()
export class ExecutionStats {
  constructor(private readonly db: Database) {}

  async of({ project }: Caller, query: StatsQuery): Promise<Stats> {
    const { to = new Date(), from = after(to, -DAY_MS), tool = null } = query;
    refuseBackwards({ from, to });
    const bucket = query.bucket ?? (to > after(from, 3 * DAY_MS) ? 'day' : 'hour');
    const scope = { projectId: project.id, tool, from, to };
    const starts = bucketStarts(scope, bucket, project.settings.timezone);
    const [tallies, percentiles] = await Promise.all([this.tally(scope, starts), this.percentiles(scope)]);

    const data = [...Map.groupBy(tallies, (row) => row.tool)].map(([name, rows]) => ({
      tool: name,
      ...figures(rows),
      p50_ms: null,
      p95_ms: null,
      ...percentiles.find((row) => row.tool === name),
      buckets: [...Map.groupBy(rows, (row) => row.start.toISOString())].map(([start, inBucket]) => ({
        start,
        ...figures(inBucket),
      })),
    }));
    return { from: from.toISOString(), to: to.toISOString(), bucket, data };
  }

  private async tally({ projectId, tool, from, to }: Scope, starts: Date[]): Promise<Tally[]> {
    return this.db.rows<Tally>`
      SELECT *, (${starts}::timestamptz[])[bucket] AS start FROM (
        SELECT tool, width_bucket(created_at, ${starts}::timestamptz[]) AS bucket, status, count(*)::integer AS calls,
          count(duration_ms)::integer AS timed, sum(duration_ms)::float8 AS total_ms, max(duration_ms) AS max_ms
        FROM executions
        WHERE project_id = ${projectId} AND created_at >= ${from} AND created_at < ${to}
          AND (${tool}::text IS NULL OR tool = ${tool})
          AND NOT EXISTS (SELECT FROM conversations c WHERE c.id = conversation_id AND c.simulated)
        GROUP BY 1, 2, 3
      ) tallies ORDER BY tool, bucket`;
  }

  /** Exact, from a count of each duration: there are far fewer durations than calls. */
  private async percentiles({ projectId, tool, from, to }: Scope): Promise<Percentiles[]> {
    return this.db.rows<Percentiles>`
      WITH counts AS MATERIALIZED (
        SELECT tool, duration_ms, count(*) AS calls FROM executions
        WHERE project_id = ${projectId} AND created_at >= ${from} AND created_at < ${to}
          AND (${tool}::text IS NULL OR tool = ${tool})
          AND NOT EXISTS (SELECT FROM conversations c WHERE c.id = conversation_id AND c.simulated)
          AND duration_ms IS NOT NULL
        GROUP BY 1, 2
      ), ranked AS (
        SELECT tool, duration_ms,
          sum(calls) OVER (PARTITION BY tool ORDER BY duration_ms) / sum(calls) OVER (PARTITION BY tool) AS share
        FROM counts
      )
      SELECT tool, min(duration_ms) FILTER (WHERE share >= 0.5) AS p50_ms, min(duration_ms) FILTER (WHERE share >= 0.95) AS p95_ms
      FROM ranked GROUP BY tool`;
  }
}

/** In the project's time zone, so that a day is the team's day. */
function bucketStarts({ from, to }: Scope, bucket: Bucket, zone: string): Date[] {
  const starts: Date[] = [];
  let start = DateTime.fromJSDate(from, { zone }).startOf(bucket);
  while (start.toJSDate() < to) {
    if (starts.push(start.toJSDate()) > MAX_BUCKETS) {
      const message = `gives more than ${MAX_BUCKETS} buckets: choose a longer one, or a shorter period`;
      throw Problem.invalid({ field: 'bucket', message });
    }
    start = start.plus({ [bucket]: 1 });
    // Where clocks go forward at midnight, one day starts at 01:00.
    if (bucket === 'day') start = start.startOf('day');
  }
  return starts;
}

function figures(rows: Tally[]): Figures {
  const sum = (value: (row: Tally) => number | null): number =>
    rows.reduce((total, row) => total + (value(row) ?? 0), 0);
  const count = (status: string): number => sum((row) => (row.status === status ? row.calls : 0));
  const [succeeded, failed, unknown] = [count('succeeded'), count('failed'), count('unknown')];
  const ended = succeeded + failed + unknown;
  const timed = sum((row) => row.timed);
  return {
    calls: sum((row) => row.calls),
    succeeded,
    failed,
    unknown,
    success_rate: ended ? succeeded / ended : null,
    mean_ms: timed ? Math.round(sum((row) => row.total_ms) / timed) : null,
    max_ms: timed ? Math.max(...rows.map((row) => row.max_ms ?? 0)) : null,
  };
}
