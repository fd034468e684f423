import { Injectable } from '@nestjs/common';
import { wake } from '../../workflows/contract.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { Conversation, LockedConversation } from '../conversations/conversation.js';
import { Outbox } from '../conversations/outbox.js';
import { openBrokenCredentials, refusesCredentials } from '../operations/credentials.js';
import { closeOperation, openOperation } from '../operations/operation-log.js';
import { Cipher } from '../platform/crypto/cipher.js';
import type { Sql } from '../platform/database/sql.js';
import { toolOutcomes } from '../platform/telemetry/metrics.js';
import type { Execution } from './execution.entity.js';
import { isOpen, NEXT_STATUSES, type Ending } from './lifecycle.js';
import { describeOutcome, UNKNOWN_RESULT } from './wording.js';

export interface Conclusion {
  status: Ending;
  /** A code. */
  error?: string;
  /** The tool's answer or the gate's reason, for the model. */
  text?: string;
  response?: unknown;
  durationMs?: number;
  /** The customer needs no message about it, since the tool or the current turn has told them. */
  told?: boolean;
}

/** Writes execution rows. Every move is checked against the lifecycle, under the conversation's lock. */
@Injectable()
export class Ledger {
  constructor(
    private readonly cipher: Cipher,
    private readonly store: ConversationStore,
    private readonly outbox: Outbox,
  ) {}

  async find(sql: Sql, id: string): Promise<Execution | undefined> {
    return sql.first<Execution>`SELECT * FROM executions WHERE id = ${id}`;
  }

  async lock({ tx, id: conversationId }: LockedConversation, id: string): Promise<Execution> {
    return tx.one<Execution>`SELECT * FROM executions WHERE id = ${id} AND conversation_id = ${conversationId} FOR NO KEY UPDATE`;
  }

  add(conversation: LockedConversation, e: Execution): void {
    const { tx } = conversation;
    if (e.status === 'blocked') tx.afterCommit(() => countOutcome(conversation, e));
    tx.send`
      INSERT INTO executions (id, project_id, conversation_id, customer_id, step_seq, position, scenario, tool, effect,
        status, decision, error, request, result, pin, duplicate_digest, lookalike_digest, attempts, in_doubt, contested,
        deadline, due_at, wake_at, started_at, finished_at, created_at)
      VALUES (${e.id}, ${e.project_id}, ${e.conversation_id}, ${e.customer_id}, ${e.step_seq}, ${e.position},
        ${e.scenario}, ${e.tool}, ${e.effect}, ${e.status}, ${e.decision}, ${e.error}, ${e.request}, ${e.result},
        ${e.pin}, ${e.duplicate_digest}, ${e.lookalike_digest}, ${e.attempts}, false, false, ${e.deadline},
        ${e.due_at}, ${this.wakeAt(e)}, ${e.started_at}, ${e.finished_at}, ${e.created_at})`;
  }

  /** Applies `changes` to the locked row and to `execution`. */
  async update({ tx }: LockedConversation, execution: Execution, changes: Partial<Execution>): Promise<void> {
    const from = execution.status;
    const e = Object.assign(execution, changes);
    if (e.status !== from && !NEXT_STATUSES[from].includes(e.status)) {
      throw new Error(`An execution cannot go from ${from} to ${e.status}`);
    }
    await tx.one`
      UPDATE executions SET status = ${e.status}, error = ${e.error}, request = ${e.request}, result = ${e.result},
        response = ${e.response}, attempts = ${e.attempts}, attempt_token = ${e.attempt_token}, in_doubt = ${e.in_doubt},
        contested = ${e.contested}, settled_by = ${e.settled_by}, duration_ms = ${e.duration_ms}, due_at = ${e.due_at},
        wake_at = ${this.wakeAt(e)}, started_at = ${e.started_at}, finished_at = ${e.finished_at}
      WHERE id = ${e.id} AND status = ${from} RETURNING 1`;
  }

  /** Ends a call, and sees to it that the model, and through it the customer, hears how. */
  async conclude(
    conversation: LockedConversation,
    execution: Execution,
    conclusion: Conclusion,
  ): Promise<void> {
    const { status, error = null, text, response, durationMs, told } = conclusion;
    const { id, tool, effect, project_id, conversation_id, status: from } = execution;
    const turnMovedOn =
      execution.result !== null || (effect === 'write' && execution.attempts > 0 && !conversation.owesTurn);

    await this.update(conversation, execution, {
      status,
      error,
      result: execution.result ?? this.cipher.seal(status === 'unknown' ? UNKNOWN_RESULT : (text ?? status)),
      response: response === undefined ? execution.response : this.cipher.seal(response),
      duration_ms: durationMs ?? execution.duration_ms,
      due_at: null,
      finished_at: conversation.now,
    });

    // Its own turn may yet be cut short, by a takeover or a failing model.
    const mayHaveActed = effect === 'write' && (status === 'succeeded' || status === 'unknown');
    const untold = (turnMovedOn || mayHaveActed) && !told ? this.cipher.open(execution.request) : undefined;
    if (untold && !untold.internal) {
      const { plainWords, ...outcome } = describeOutcome(tool, untold, status, text);
      if (turnMovedOn) await this.report(conversation, { executionId: id, ...outcome }, plainWords);
      else conversation.oweTelling(plainWords);
    }
    conversation.tx.afterCommit(() => countOutcome(conversation, execution));
    conversation.announce({ kind: 'action.finished', executionId: id, tool, effect, status, error });

    if (error && refusesCredentials(error, text))
      await openBrokenCredentials(conversation.tx, project_id, `tools/${tool}`, error);

    const item = { project_id, kind: 'unknown_outcome', subject: id } as const;
    if (from === 'unknown') await closeOperation(conversation.tx, item);
    if (status === 'unknown')
      await openOperation(conversation.tx, {
        ...item,
        conversation_id,
        source: tool,
        reason: error ?? status,
      });
  }

  /** The usual end of a read concerns no other row, so it takes one statement and no lock on the conversation. */
  async recordRead(
    sql: Sql,
    id: string,
    { text, response, durationMs }: Omit<Conclusion, 'status'>,
  ): Promise<void> {
    await sql.run`
      UPDATE executions SET status = 'succeeded', result = ${this.cipher.seal(text)}, duration_ms = ${durationMs},
        response = ${this.cipher.seal(response ?? text)}, due_at = NULL, wake_at = NULL, finished_at = now()
      WHERE id = ${id} AND status = 'running' AND result IS NULL`;
  }

  /** Once a resolved conversation has a successor, that is where the customer is listening. */
  private async report(
    conversation: LockedConversation,
    ...news: Parameters<LockedConversation['report']>
  ): Promise<void> {
    const { row, tx } = conversation;
    if (!row.successor_id) {
      conversation.report(...news);
      return;
    }
    await this.store.change(
      row.successor_id,
      async (next) => {
        await this.report(next, ...news);
        if (next.owesTurn) this.outbox.signalAfterCommit(next, wake);
      },
      tx,
    );
  }

  private wakeAt({ status, due_at }: Execution): Date | null {
    return isOpen(status) && due_at ? this.outbox.wakeAt(due_at) : null;
  }
}

export function countOutcome(
  { project, row }: Conversation,
  { tool, status, error }: Pick<Execution, 'tool' | 'status' | 'error'>,
): void {
  // A model can make up any number of names, and each would be a new series.
  if (!row.simulated)
    toolOutcomes.inc({ project: project.slug, tool: error === 'unknown_tool' ? error : tool, status });
}
