import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { Inbox } from '../conversations/inbox.js';
import { Toolbox } from '../executions/toolbox.js';
import { Problem } from '../platform/http/problem.js';
import { log } from '../platform/log.js';
import { DecisionScript } from './decision-script.js';
import { unmetExpectations } from './expectations.js';
import { ModelRoles, type Casting } from './model-roles.js';
import { handoffIn, Recordings, transcriptOf } from './recordings.js';
import { brokenReferences } from './references.js';
import type { Failure, Report } from './run.schema.js';
import type { Simulation } from './simulation.resource.js';
import { Stage } from './stage.js';
import { TrialError } from './trial-error.js';

export interface Trial {
  conversationId: string | null;
  report: Report;
}

/** Plays one saved test once. */
@Injectable()
export class Trials {
  constructor(
    private readonly toolbox: Toolbox,
    private readonly inbox: Inbox,
    private readonly stage: Stage,
    private readonly roles: ModelRoles,
    private readonly recordings: Recordings,
  ) {}

  async play(caller: Caller, test: Simulation, stopped: AbortSignal): Promise<Trial> {
    const broken = brokenReferences(this.toolbox, caller.project, test);
    if (broken.length > 0) {
      const error = `The test no longer fits the project. ${Problem.invalid(...broken).message}`;
      return { conversationId: null, report: { failures: [], error, transcript: [] } };
    }

    const { agent, channel, customer, metadata, mocks } = test;
    const opened = await this.inbox.start(caller, {
      agent,
      channel,
      customer,
      metadata,
      mocks,
      simulated: true,
    });
    const { id } = opened.conversation;
    const deadline = AbortSignal.timeout(Math.ceil(test.timeout_seconds * 1000));
    const casting = {
      project: caller.project.slug,
      model: test.model,
      signal: AbortSignal.any([stopped, deadline]),
    };
    const report: Report = { failures: [], error: null, transcript: [] };
    try {
      await this.converse(caller, id, test, casting);
      for await (const failures of this.assess(id, test, casting)) report.failures.push(...failures);
    } catch (error) {
      if (deadline.aborted) report.error = `The test did not end within ${test.timeout_seconds} seconds.`;
      else if (!stopped.aborted) report.error = explain(error, id);
    }
    report.transcript = transcriptOf(await this.recordings.of(id));
    await this.stage.clear(id);
    return { conversationId: id, report };
  }

  /** Ends with the customer's last line, or when the agent no longer has the conversation. */
  private async converse(caller: Caller, id: string, test: Simulation, casting: Casting): Promise<void> {
    const script = new DecisionScript(test.approvals);
    let line = await this.lineAfter(0, id, test, casting);
    while (line !== undefined) {
      await this.inbox.post(caller, id, line);
      script.linesAnswered++;
      if ((await this.stage.settle(id, script, casting.signal)) !== 'active') return;
      line = await this.lineAfter(script.linesAnswered, id, test, casting);
    }
  }

  private async lineAfter(
    sent: number,
    id: string,
    test: Simulation,
    casting: Casting,
  ): Promise<string | undefined> {
    if (!test.goal) return test.lines?.[sent];
    if (sent >= test.max_turns) return undefined;
    const { name, email, phone } = test.customer ?? {};
    return this.roles.nextLine(
      casting,
      test.goal,
      { name, email, phone },
      transcriptOf(await this.recordings.of(id)),
    );
  }

  /** Yields as it goes, so that a judge's error loses none of the failures before it. */
  private async *assess(id: string, { expect }: Simulation, casting: Casting): AsyncGenerator<Failure[]> {
    const recording = await this.recordings.of(id);
    // A model that never answered also never called a forbidden tool.
    const reason = handoffIn(recording)?.content.reason;
    if (reason?.startsWith('model_') || reason === 'agent_deleted')
      throw new TrialError(`The agent could not answer (${reason}).`);

    yield unmetExpectations(expect, recording);
    for (const criterion of expect.criteria ?? [])
      yield await this.roles.judge(casting, criterion, transcriptOf(recording));
  }
}

function explain(error: unknown, conversationId: string): string {
  if (error instanceof TrialError || error instanceof Problem) return error.message;
  log.error({ error, conversation_id: conversationId }, 'a simulation broke');
  return "The test ran into an internal error. See the server's log.";
}
