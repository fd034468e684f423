import { Injectable } from '@nestjs/common';
import { neededPerson } from '../executions/execution.entity.js';
import { countOutcome, Ledger } from '../executions/ledger.js';
import { Database } from '../platform/database/database.js';
import { attempt, recordOf } from './attempt.js';
import { Calls, type StoredCall } from './calls.js';
import { TAKEN_OVER } from './clearance.js';
import { isRefusal } from './proposal.js';
import { ReadSpeeds } from './read-speeds.js';

/** Runs reads. One that runs twice does no harm, so it needs no attempt token; the first result stands. */
@Injectable()
export class Reads {
  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly calls: Calls,
    private readonly speeds: ReadSpeeds,
  ) {}

  /** Resolves to true when the read ended in the usual way: with nothing but a result for its turn. */
  async run(stored: StoredCall): Promise<boolean> {
    const { conversation, execution } = stored;
    const screened =
      conversation.owesTurn || neededPerson(execution) ? this.calls.unchanged(stored) : TAKEN_OVER;
    if (isRefusal(screened)) {
      await this.calls.conclude(stored, { status: 'failed', error: screened.code, text: screened.text });
      return false;
    }

    const { tool, call } = screened;
    if ('commit' in tool) {
      await this.calls.change(stored, (locked, row) => this.calls.commit(locked, row, tool, call));
      this.speeds.observe(execution, 0);
      return false;
    }

    const outcome = await attempt(tool, call);
    this.speeds.observe(execution, outcome.durationMs);
    const status = outcome.kind === 'succeeded' ? 'succeeded' : 'failed';
    const isUsual = status === 'succeeded' && execution.result === null;
    if (isUsual) await this.ledger.recordRead(this.db, execution.id, recordOf(outcome));
    else await this.calls.conclude(stored, { status, ...recordOf(outcome) });
    if (isUsual) countOutcome(conversation, { ...execution, status });
    return isUsual;
  }
}
