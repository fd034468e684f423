import { Injectable } from '@nestjs/common';
import { wake } from '../../workflows/contract.js';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { Outbox } from '../conversations/outbox.js';
import { closeOperation } from '../operations/operation-log.js';
import { Problem } from '../platform/http/problem.js';
import { ExecutionHistory, executionView } from './execution-history.js';
import type { ExecutionView, Settlement } from './execution.schema.js';
import { Ledger } from './ledger.js';

/** A person says what became of a write whose answer was lost. */
@Injectable()
export class Settlements {
  constructor(
    private readonly store: ConversationStore,
    private readonly outbox: Outbox,
    private readonly history: ExecutionHistory,
    private readonly ledger: Ledger,
  ) {}

  async settle(caller: Caller, id: string, { outcome, note }: Settlement): Promise<ExecutionView> {
    const { conversation_id } = await this.history.owned(caller, id);
    return this.store.changeFor(caller, conversation_id, async (conversation) => {
      const { tx, project } = conversation;
      const execution = await this.ledger.lock(conversation, id);
      if (execution.status !== 'unknown' && !execution.contested) {
        throw Problem.conflict(
          'not_unknown',
          `Only an unknown outcome can be settled. This one is ${execution.status}.`,
        );
      }

      await this.ledger.update(conversation, execution, { settled_by: caller.keyId, contested: false });
      if (execution.status !== outcome) {
        await this.ledger.conclude(conversation, execution, {
          status: outcome,
          error: outcome === 'failed' ? 'settled_as_failed' : undefined,
        });
      }
      await closeOperation(tx, { project_id: project.id, kind: 'unknown_outcome', subject: id });
      if (note) conversation.append('note', { text: note, author: caller.name });
      audit(tx, project.id, {
        actor: caller.keyId,
        action: 'execution.settled',
        subject: id,
        details: { outcome },
      });
      this.outbox.signalAfterCommit(conversation, wake);
      return executionView(execution, conversation.customer);
    });
  }
}
