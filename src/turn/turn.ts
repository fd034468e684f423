import { Injectable } from '@nestjs/common';
import type { ModelStep } from '../../workflows/contract.js';
import type { Agent } from '../agents/agent.resource.js';
import { exhaustedAllowance, spend } from '../conversations/allowance.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { Conversation, LockedConversation } from '../conversations/conversation.js';
import type { Source } from '../conversations/entry.js';
import { LiveUpdates } from '../conversations/live-updates.js';
import { ModelClient } from '../model/model-client.js';
import type { ModelResult, Prompt } from '../model/model.js';
import { traced } from '../platform/telemetry/tracing.js';
import { Admission, type Proposed } from '../runner/admission.js';
import { groundsChanged } from '../runner/proposal.js';
import { ReadSpeeds } from '../runner/read-speeds.js';
import { Briefings } from './briefings.js';
import { Draft } from './draft.js';
import { recordModelCalls } from './model-calls.js';
import { Prompts } from './prompts.js';
import { Setbacks } from './setbacks.js';
import { Transcripts } from './transcripts.js';

const MAX_MODEL_CALLS = 25;

/** The turn stops here, and the agenda says what is next: another try, a reply to deliver, or nothing. */
const SEE_AGENDA: ModelStep = { agendaChanged: true };

type SourcedResult = ModelResult & { sources?: Source[] };

/** One step of a turn: ask the model, and store what it said unless the conversation has moved on. */
@Injectable()
export class Turn {
  constructor(
    private readonly store: ConversationStore,
    private readonly live: LiveUpdates,
    private readonly model: ModelClient,
    private readonly admission: Admission,
    private readonly speeds: ReadSpeeds,
    private readonly transcripts: Transcripts,
    private readonly briefings: Briefings,
    private readonly prompts: Prompts,
    private readonly setbacks: Setbacks,
  ) {}

  async step(conversationId: string, cancelled: AbortSignal): Promise<ModelStep> {
    const conversation = await this.store.find(conversationId);
    if (!conversation) return {};
    const { items, unfinished } = await this.transcripts.load(conversation);
    if (unfinished.length > 0)
      return { calls: unfinished.map((call) => this.speeds.stepFor(call)), agendaChanged: true };
    if (!conversation.owesTurn) return SEE_AGENDA;

    const { agent, row, now } = conversation;
    if (!agent) return this.giveUp(conversationId, 'agent_deleted');
    if (row.turn_steps >= MAX_MODEL_CALLS) return this.giveUp(conversationId, 'too_many_steps');
    if (exhaustedAllowance(conversation)) return this.giveUp(conversationId, 'daily_limit_reached');
    if (row.turn_due_at && row.turn_due_at > now) {
      if (row.turn_parked_at) await this.store.change(conversationId, (parked) => parked.tellPlainly());
      return SEE_AGENDA;
    }

    const { facts, sources } = await this.briefings.for(conversation, items);
    const prompt = this.prompts.build(conversation, agent, items);
    prompt.situation.push(...facts);
    const draft = new Draft(this.live, conversationId);
    try {
      const result = await traced(
        'model',
        row.trace_parent,
        () => this.ask(conversation, agent, prompt, draft, cancelled),
        (answer) => ({ conversation_id: conversationId, outcome: answer?.kind ?? 'error' }),
      );
      return await this.keep(conversation, { ...result, sources }, draft);
    } finally {
      draft.discard();
    }
  }

  async giveUp(conversationId: string, reason: string): Promise<ModelStep> {
    await this.store.change(conversationId, (conversation) => this.setbacks.giveUp(conversation, reason));
    return SEE_AGENDA;
  }

  private async ask(
    conversation: Conversation,
    agent: Agent,
    prompt: Prompt,
    draft: Draft,
    cancelled: AbortSignal,
  ): Promise<ModelResult> {
    // Breaking off only saves tokens: it is the check under lock that keeps an outdated draft from being stored.
    const outdated = new AbortController();
    const unsubscribe = this.live.subscribe(conversation.id, (update) => {
      if (update.type === 'changed' && update.last_seq > conversation.row.last_seq) outdated.abort();
    });
    try {
      return await this.model.complete({
        project: conversation.project.slug,
        model: agent.model,
        prompt,
        signal: AbortSignal.any([cancelled, outdated.signal]),
        draft,
      });
    } finally {
      unsubscribe();
    }
  }

  private async keep(asked: Conversation, result: SourcedResult, draft: Draft): Promise<ModelStep> {
    const proposed = await this.admission.propose(asked, result.kind === 'answer' ? result.calls : []);
    const outcome = await this.store.change(
      asked.id,
      async (conversation): Promise<ModelStep | Conversation> => {
        const { last_seq, turn_failures } = conversation.row;
        const isCurrent = last_seq === asked.row.last_seq && turn_failures === asked.row.turn_failures;
        if (isCurrent && proposed.length > 0 && groundsChanged(asked, conversation)) return conversation;

        recordModelCalls(conversation, asked.row.last_seq, result.usage);
        if (!isCurrent || result.kind === 'aborted') return SEE_AGENDA;
        if (result.kind !== 'answer') {
          await this.setbacks.handle(conversation, result);
          return SEE_AGENDA;
        }
        await this.setbacks.recover(conversation);
        if (proposed.length > 0) return this.storeCalls(conversation, result, proposed);
        spend(conversation, 'turns', 1);
        conversation.reply({ text: result.text, message: result.message, sources: result.sources });
        conversation.tx.afterCommit(() => draft.keep());
        return conversation.channel?.type === 'api' ? {} : SEE_AGENDA;
      },
    );
    // The policy or the customer changed while the model wrote, so its calls are judged afresh.
    return outcome && 'row' in outcome ? this.keep(outcome, result, draft) : (outcome ?? {});
  }

  private async storeCalls(
    conversation: LockedConversation,
    { text, message, sources }: Extract<SourcedResult, { kind: 'answer' }>,
    proposed: Proposed[],
  ): Promise<ModelStep> {
    conversation.row.turn_steps++;
    const executions = await this.admission.admit(
      conversation,
      conversation.append('step', { text, message, sources }).seq,
      proposed,
    );
    return {
      calls: executions
        .filter(({ result }) => result === null)
        .map((execution) => this.speeds.stepFor(execution)),
      ...(executions.some(({ status }) => status === 'pending_approval') && SEE_AGENDA),
    };
  }
}
