import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { Temporal } from '../platform/temporal/temporal.js';

@Injectable()
export class Readiness {
  private readonly checks = new Map<string, () => unknown>();

  constructor(db: Database, temporal: Temporal) {
    this.require('database', () => db.one`SELECT 1`);
    this.require('temporal', () =>
      temporal.within(2000, (client) => client.workflowService.getSystemInfo({})),
    );
  }

  /** A part is up when its check gives anything truthy. */
  require(part: string, check: () => unknown): void {
    this.checks.set(part, check);
  }

  async partsDown(): Promise<string[]> {
    const down = [...this.checks].map(async ([part, check]) =>
      (await Promise.try(check).catch(() => false)) ? [] : [part],
    );
    return (await Promise.all(down)).flat();
  }
}
