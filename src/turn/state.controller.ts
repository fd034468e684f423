import { Controller, Get } from '@nestjs/common';
import { stateOf, stateQuery } from '../../workflows/contract.js';
import { Allow, Who, type Caller } from '../access/caller.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { stateSchema, type StateView } from '../conversations/conversation.schema.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { Temporal } from '../platform/temporal/temporal.js';
import { Agendas } from './agendas.js';

/** A query hangs when no worker is up. */
const QUERY_DEADLINE_MS = 2500;

@Controller('v1/conversations')
export class StateController {
  constructor(
    private readonly temporal: Temporal,
    private readonly store: ConversationStore,
    private readonly agendas: Agendas,
  ) {}

  @Get(':id/state')
  @Allow('service', 'support', 'manager')
  @Returns(stateSchema)
  async state(@Who() caller: Caller, @IdParam() id: string): Promise<StateView> {
    await this.store.get(caller, id);
    const live = await this.temporal
      .within(QUERY_DEADLINE_MS, (client) => client.workflow.getHandle(id).query(stateQuery))
      .catch(() => undefined);
    const { phase, pendingApprovals, toolRuns, failedReplies } = live ?? stateOf(await this.agendas.load(id));
    return {
      phase,
      pending_approvals: pendingApprovals,
      tool_runs: toolRuns,
      failed_replies: failedReplies,
      source: live ? 'workflow' : 'database',
    };
  }
}
