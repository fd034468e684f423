import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import { Database } from '../platform/database/database.js';
import type { Figures, OverviewQuery, OverviewView } from './overview.schema.js';

function total(rows: Figures[]): Figures {
  const sum = (figure: keyof Figures): number => rows.reduce((all, row) => all + row[figure], 0);
  return {
    conversations: sum('conversations'),
    resolved: sum('resolved'),
    resolved_without_person: sum('resolved_without_person'),
    input_tokens: sum('input_tokens'),
    output_tokens: sum('output_tokens'),
  };
}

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
    return {
      ...total(tallies),
      ...decisions,
      days: starts.map((start, index) => ({
        date: start.toFormat('yyyy-MM-dd'),
        ...total(tallies.filter(({ day }) => day === index + 1)),
      })),
    };
  }

  /** A row for each day that has conversations, counted from 1. */
  private tally(projectId: string, bounds: string[]): Promise<(Figures & { day: number })[]> {
    return this.db.rows`
      SELECT width_bucket(id, ${bounds}::uuid[]) AS day, count(*)::integer AS conversations,
        count(*) FILTER (WHERE status = 'resolved')::integer AS resolved,
        count(*) FILTER (WHERE status = 'resolved' AND NOT had_person)::integer AS resolved_without_person,
        sum(input_tokens) AS input_tokens, sum(output_tokens) AS output_tokens
      FROM conversations WHERE project_id = ${projectId} AND id >= ${bounds[0]} AND NOT simulated
      GROUP BY 1`;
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
