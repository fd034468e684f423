import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { DEFAULT_HANDOFF_MESSAGE } from '../agents/agent.resource.js';
import { Approvals } from '../approvals/approvals.js';
import { TRANSFER_TOOL } from '../agents/agent.resource.js';
import { SYSTEM_ACTOR } from '../audit/audit-trail.js';
import type { ConversationEvent, LockedConversation } from '../conversations/conversation.js';
import { Timeline } from '../conversations/timeline.js';
import { Ledger } from '../executions/ledger.js';
import type { LocalOutcome, Prepared, Refusal } from '../executions/tool.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { defineBuiltin, type TypedCall } from '../tools/builtin/define-builtin.js';
import { optionalText } from '../tools/builtin/optional-text.js';

/** Nothing is required: a customer who wants a person must never be held up by a missing field. */
const input = z.object({
  summary: optionalText('What the customer needs and what has been tried', z.string().max(4000)),
  name: optionalText("The customer's name, if they gave it"),
  contact: optionalText('An email address or phone number, if they gave one'),
});
type Transfer = TypedCall<z.output<typeof input>>;

const ALREADY_REQUESTED: Refusal = {
  code: 'duplicate',
  text: 'A person has already been asked for, and that request is still waiting. Tell the customer so and keep helping.',
};

const RESOLVED: Refusal = {
  code: 'resolved',
  text: 'Not done: the conversation is already resolved. The customer can ask for a person in their next message.',
};

/** The agent's way to a person. */
@Injectable()
export class Transfers {
  readonly tool: Builtin = defineBuiltin({
    name: TRANSFER_TOOL,
    title: 'Transfer to human',
    description:
      'Hands the conversation to a person on the support team. Use it when the customer asks for a person, or when you cannot help.',
    effect: 'write',
    offeredToAll: true,
    repeatable: true,
    staysInConversation: true,
    summonsPerson: true,
    policy: { remind_after_seconds: 300 },
    input,
    prepare: (call) => this.prepare(call),
    commit: (call, conversation) => this.transfer(call, conversation),
  });

  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly timeline: Timeline,
    private readonly ledger: Ledger,
    private readonly approvals: Approvals,
  ) {}

  /** Once a person has the conversation, or it is over, a waiting transfer has nothing left to ask for. */
  async settle(conversation: LockedConversation, event: ConversationEvent): Promise<void> {
    if (event.kind !== 'status' || event.content.status === 'active') return;
    for (const approval of await this.approvals.pendingIn(conversation)) {
      if (approval.tool === TRANSFER_TOOL)
        await this.approvals.close(conversation, approval, 'withdrawn', SYSTEM_ACTOR, true);
    }
  }

  /** Refuses a second request, and one that nobody could accept. A call that is already stored is being checked again, and is let through. */
  private async prepare({ context, executionId }: Transfer): Promise<Prepared | Refusal> {
    const state = await this.db.first<{ resolved: boolean; waiting: boolean }>`
      SELECT status = 'resolved' AS resolved,
        EXISTS (SELECT FROM approvals WHERE conversation_id = c.id AND tool = ${TRANSFER_TOOL} AND status = 'pending')
          AND NOT EXISTS (SELECT FROM executions WHERE id = ${executionId}) AS waiting
      FROM conversations c WHERE id = ${context.conversation.id}`;
    if (state?.resolved) return RESOLVED;
    return state?.waiting ? ALREADY_REQUESTED : { summary: 'Talk to a person' };
  }

  private async transfer(call: Transfer, conversation: LockedConversation): Promise<LocalOutcome> {
    if (conversation.row.status === 'resolved') return { kind: 'failed', ...RESOLVED, told: true };
    if (conversation.row.status === 'active') {
      const { summary, ...person } = call.arguments;
      const { text, answersCustomer } = await this.farewell(call, conversation);
      conversation.say(answersCustomer ? { text } : { text, interim: true });
      conversation.become('human', 'transfer', summary, person);
      if (answersCustomer) conversation.endTurn();
    }
    return { kind: 'succeeded', text: 'A person on the support team has the conversation.', told: true };
  }

  /** The one message that the customer gets. What the model wrote beside its call is in their language. */
  private async farewell(
    { executionId }: Transfer,
    conversation: LockedConversation,
  ): Promise<{ text: string; answersCustomer: boolean }> {
    const { tx, id, agent, row } = conversation;
    const { result, request, step_seq } = await this.ledger.lock(conversation, executionId);
    const fixed = agent?.handoff_message ?? DEFAULT_HANDOFF_MESSAGE;
    // A message that came after the call stays unanswered, for the person or, after a handback, the agent.
    const answersCustomer = !conversation.customerIsWaiting || row.customer_seq < step_seq;
    if (result !== null) return { text: this.cipher.open(request).customerMessage ?? fixed, answersCustomer };

    const [step] = await this.timeline.latest(tx, id, { kinds: ['step'], limit: 1 });
    // Beside other calls, the text may speak of things that will now not happen.
    const isAlone =
      Array.isArray(step?.content.message.tool_calls) && step.content.message.tool_calls.length === 1;
    return { text: isAlone && step.content.text ? step.content.text : fixed, answersCustomer };
  }
}
