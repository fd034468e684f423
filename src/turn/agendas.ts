import { Injectable } from '@nestjs/common';
import type { Agenda } from '../../workflows/contract.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { STUCK_STATUSES, type DeliveryStatus } from '../delivery/delivery.entity.js';
import type { Execution } from '../executions/execution.entity.js';
import { Database } from '../platform/database/database.js';

type OpenCall = Pick<Execution, 'id' | 'tool' | 'effect' | 'due_at'> & {
  in_turn: boolean;
  approval_id: string | null;
};

interface Undelivered {
  id: string;
  status: DeliveryStatus;
  due_at: Date | null;
}

/** Reads what a conversation has pending. This is all that a new run needs to carry on. */
@Injectable()
export class Agendas {
  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
  ) {}

  async load(conversationId: string): Promise<Agenda> {
    const [calls, replies] = await Promise.all([
      this.db.rows<OpenCall>`
        SELECT id, tool, effect, due_at, result IS NULL AS in_turn,
          (SELECT id FROM approvals WHERE execution_id = e.id AND status = 'pending') AS approval_id
        FROM executions e WHERE conversation_id = ${conversationId} AND status IN ('pending_approval', 'queued', 'running')
        ORDER BY step_seq, position`,
      this.db.rows<Undelivered>`
        SELECT id, status, due_at FROM deliveries
        WHERE conversation_id = ${conversationId} AND (status = 'pending' OR status = ANY (${STUCK_STATUSES})) ORDER BY seq`,
    ]);
    // Read last: a call that has just ended is then seen as the turn that it owes.
    const conversation = await this.store.find(conversationId);
    if (!conversation) return { actions: [], failedReplies: [], toolRuns: {} };

    const { row, now, owesTurn } = conversation;
    const dueIn = (time: Date | null): number => Math.max(Number(time) - Number(now), 0);
    // An outcome is not kept waiting by a model outage: it is told in plain words.
    const turnDueAt = row.turn_parked_at && row.untold ? null : row.turn_due_at;
    const next = replies.find(({ status }) => status === 'pending');
    return {
      turn: owesTurn || calls.some((call) => call.in_turn) ? { dueInMs: dueIn(turnDueAt) } : undefined,
      actions: calls
        .filter((call) => !call.in_turn)
        .map(({ id, tool, effect, due_at, approval_id }) => ({
          id,
          tool,
          mode: effect,
          dueInMs: dueIn(due_at),
          approvalId: approval_id ?? undefined,
        })),
      delivery: next && { id: next.id, dueInMs: dueIn(next.due_at) },
      failedReplies: replies.filter(({ status }) => status !== 'pending').map(({ id }) => id),
      toolRuns: row.tool_runs,
    };
  }
}
