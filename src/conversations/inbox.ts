import { Injectable } from '@nestjs/common';
import { messageReceived } from '../../workflows/contract.js';
import type { Caller } from '../access/caller.js';
import { AGENTS } from '../agents/agent.resource.js';
import { CHANNELS } from '../channels/channel.resource.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Customers } from '../customers/customers.js';
import { Idempotency, type RequestKey } from '../idempotency/idempotency.js';
import { ModelClient } from '../model/model-client.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { exhaustedAllowance } from './allowance.js';
import { ConversationStore, type NewConversation } from './conversation-store.js';
import type { LockedConversation } from './conversation.js';
import type { ConversationView, MessageView, NewConversationInput } from './conversation.schema.js';
import { Conversations } from './conversations.js';
import { Outbox } from './outbox.js';
import { messageView } from './timeline.js';

/** A customer's message that is now certain to be acted on. */
export interface Accepted {
  message: MessageView;
  seq: number;
}

export interface Opened {
  conversation: ConversationView;
  accepted?: Accepted;
}

/** Takes in what customers write. */
@Injectable()
export class Inbox {
  constructor(
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly model: ModelClient,
    private readonly customers: Customers,
    private readonly store: ConversationStore,
    private readonly conversations: Conversations,
    private readonly outbox: Outbox,
  ) {}

  async start(
    { project }: Caller,
    { customer: claim, text, ...input }: NewConversationInput & Pick<NewConversation, 'simulated' | 'mocks'>,
    key?: RequestKey,
  ): Promise<Opened> {
    if (!project.get(AGENTS, input.agent))
      throw Problem.invalid({ field: 'agent', message: 'names no agent of this project' });
    if (!project.get(CHANNELS, input.channel))
      throw Problem.invalid({ field: 'channel', message: 'names no channel of this project' });
    if (text !== undefined) this.requireModel(project);

    return this.db.transaction((tx) =>
      this.idempotency.inTransaction(tx, key, async () => {
        const customer = await this.customers.resolveFor(input, tx, project, claim);
        return this.store.create(tx, { ...input, project, customer }, (conversation) => ({
          accepted: text === undefined ? undefined : this.accept(conversation, text),
          conversation: this.conversations.view(conversation),
        }));
      }),
    );
  }

  async post(caller: Caller, id: string, text: string, key?: RequestKey): Promise<Accepted> {
    return this.db.transaction((tx) =>
      this.idempotency.inTransaction(tx, key, () =>
        this.store.changeFor(caller, id, (conversation) => this.route(caller, conversation, text), tx),
      ),
    );
  }

  /** A resolved conversation passes messages on to its successor, so that a burst opens only one. */
  private async route(caller: Caller, conversation: LockedConversation, text: string): Promise<Accepted> {
    const { tx, row, project, customer } = conversation;
    if (row.status === 'resolved' && row.successor_id) {
      return this.store.changeFor(caller, row.successor_id, (next) => this.route(caller, next, text), tx);
    }
    if (row.status !== 'human') this.requireModel(project);
    if (row.status === 'active') refuseOverAllowance(conversation);
    if (row.status !== 'resolved') return this.accept(conversation, text);

    const successor = {
      project,
      customer,
      agent: row.agent,
      channel: row.channel,
      metadata: conversation.metadata,
      simulated: row.simulated,
      mocks: conversation.mocks,
    };
    return this.store.create(tx, successor, (next) => {
      row.successor_id = next.id;
      return this.accept(next, text);
    });
  }

  private accept(conversation: LockedConversation, text: string): Accepted {
    const entry = conversation.hear(text);
    if (conversation.owesTurn) this.outbox.signalAfterCommit(conversation, messageReceived, entry.seq);
    return { message: messageView(conversation.id, entry), seq: entry.seq };
  }

  requireModel(project: ProjectConfig): void {
    if (this.model.isConfigured(project.slug)) return;
    throw Problem.conflict(
      'no_model_configured',
      'There is no model configured. Set OPENAI_API_KEY, or OPENAI_BASE_URL and COUNTERSIGN_MODEL, and restart.',
    );
  }
}

function refuseOverAllowance(conversation: LockedConversation): void {
  const exhausted = exhaustedAllowance(conversation);
  if (!exhausted) return;
  const detail = `This conversation has reached the project's ${exhausted.setting}. The message was not stored.`;
  throw Problem.tooMany('daily_limit_reached', detail, exhausted.resetsInMs);
}
