import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import { Database } from '../platform/database/database.js';
import type { Figures, OverviewQuery, OverviewView } from './overview.schema.js';

const NOTHING: Figures = {
  conversations: 0,
  resolved: 0,
  resolved_without_person: 0,
  input_tokens: 0,
  output_tokens: 0,
};

/** Ids are UUIDv7, so a period is a range of the index on ids. */
const firstIdAt = (start: DateTime): string =>
  uuid({ msecs: start.toMillis(), seq: 0, random: new Uint8Array(16) });

/** A project's live traffic, in a few figures. */
@Injectable()
export class Overview {
  constructor(private readonly db: Database) {}

  async of({ project }: Caller, { days }: OverviewQuery): Promise<OverviewView> {
    const today = DateTime.now().setZone(project.settings.timezone);
    const starts = Array.from({ length: days }, (_, day) =>
      today.minus({ days: days - 1 - day }).startOf('day'),
    );
    const bounds = starts.map(firstIdAt);
    const [tallies, decisions] = await Promise.all([
      this.tally(project.id, bounds),
      this.decisions(project.id, bounds[0]),
    ]);
    const figuresOn = (wanted: number | null): Figures => {
      const { day, ...figures } = tallies.find((row) => row.day === wanted) ?? { ...NOTHING, day: wanted };
      return figures;
    };
    return {
      ...figuresOn(null),
      ...decisions,
      days: starts.map((start, index) => ({ date: start.toFormat('yyyy-MM-dd'), ...figuresOn(index + 1) })),
    };
  }

  /**
   * A row for each day, counted from 1, and one for the total. A resolved conversation whose status changed
   * only once was never with a person.
   */
  private tally(projectId: string, bounds: string[]): Promise<(Figures & { day: number | null })[]> {
    return this.db.rows`
      SELECT width_bucket(c.id, ${bounds}::uuid[]) AS day, count(*)::integer AS conversations,
        count(*) FILTER (WHERE status = 'resolved')::integer AS resolved,
        count(*) FILTER (WHERE status = 'resolved'
          AND (SELECT count(*) FROM entries WHERE conversation_id = c.id AND kind = 'status') = 1
        )::integer AS resolved_without_person,
        coalesce(sum(used.input), 0)::float8 AS input_tokens, coalesce(sum(used.output), 0)::float8 AS output_tokens
      FROM conversations c, LATERAL (
        SELECT sum(input_tokens) AS input, sum(output_tokens) AS output FROM model_calls WHERE conversation_id = c.id
      ) used
      WHERE project_id = ${projectId} AND c.id >= ${bounds[0]} AND NOT simulated
      GROUP BY ROLLUP (1)`;
  }

  private decisions(
    projectId: string,
    firstId?: string,
  ): Promise<Pick<OverviewView, 'approvals_decided' | 'median_decision_ms'>> {
    return this.db.one`
      SELECT count(*)::integer AS approvals_decided,
        percentile_cont(0.5) WITHIN GROUP (ORDER BY date_part('epoch', decided_at - created_at) * 1000) AS median_decision_ms
      FROM approvals
      WHERE project_id = ${projectId} AND id >= ${firstId} AND status IN ('approved', 'denied')
        AND NOT EXISTS (SELECT FROM conversations c WHERE c.id = conversation_id AND c.simulated)`;
  }
}
