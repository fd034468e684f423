import type { INestApplicationContext } from '@nestjs/common';
import { Context } from '@temporalio/activity';
import { Courier } from '../src/delivery/courier.js';
import { isTransient } from '../src/platform/database/transient.js';
import { Runner } from '../src/runner/runner.js';
import { Agendas } from '../src/turn/agendas.js';
import { Turn } from '../src/turn/turn.js';
import type { Activities } from '../workflows/contract.js';

const ATTEMPTS_BEFORE_GIVING_UP = 4;

function conversationId(): string {
  return Context.current().info.workflowExecution?.workflowId ?? '';
}

/** An outage is waited out. A fault of ours would repeat for ever, so after a few attempts the step is given up. */
function givingUp(giveUp: () => Promise<unknown>): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!isTransient(error) && Context.current().info.attempt >= ATTEMPTS_BEFORE_GIVING_UP) await giveUp();
    throw error;
  };
}

export function createActivities(app: INestApplicationContext): Activities {
  const agendas = app.get(Agendas);
  const turn = app.get(Turn);
  const runner = app.get(Runner);
  const courier = app.get(Courier);
  return {
    loadAgenda: () => agendas.load(conversationId()),
    async callModel() {
      const { cancellationSignal, info } = Context.current();
      const step = await turn
        .step(conversationId(), cancellationSignal)
        .catch(givingUp(() => turn.giveUp(conversationId(), 'internal_error')));
      // An earlier attempt may have asked for an approval, and died before it could say so.
      return info.attempt > 1 ? { ...step, agendaChanged: true } : step;
    },
    runTool: (id) =>
      runner.run(conversationId(), id).catch(givingUp(() => runner.abandon(conversationId(), id))),
    deliverReply: (id) =>
      courier.deliver(conversationId(), id).catch(givingUp(() => courier.abandon(conversationId(), id))),
  };
}
