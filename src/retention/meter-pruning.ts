import { Injectable } from '@nestjs/common';
import { LONGEST_WINDOW_SECONDS } from '../limits/charges.js';
import { Database } from '../platform/database/database.js';

const BATCH = 5000;
const START = { meter: '', total: '0' };

/**
 * Deletes the readings that no limit can need. Of those older than the longest window, a meter's newest stays: it
 * carries the running total, and answers for all before it.
 */
@Injectable()
export class MeterPruning {
  private position = START;

  constructor(private readonly db: Database) {}

  /** Walks on through the table by one batch. Resolves to true until it reaches the end. */
  async sweep(): Promise<boolean> {
    const last = await this.db.first<typeof START & { seen: number }>`
      WITH batch AS (
        SELECT meter, total, lead(at) OVER (PARTITION BY meter ORDER BY total) AS next_at FROM (
          SELECT * FROM meter_readings WHERE (meter, total) >= (${this.position.meter}, ${this.position.total})
          ORDER BY meter, total LIMIT ${BATCH}) readings
      ), pruned AS (
        DELETE FROM meter_readings WHERE (meter, total) IN (
          SELECT meter, total FROM batch WHERE next_at < now() - make_interval(secs => ${LONGEST_WINDOW_SECONDS}))
      )
      SELECT meter, total, count(*) OVER ()::integer AS seen FROM batch ORDER BY meter DESC, total DESC LIMIT 1`;
    this.position = last?.seen === BATCH ? last : START;
    return this.position !== START;
  }
}
