import { Injectable } from '@nestjs/common';
import { AGENTS } from '../agents/agent.resource.js';
import type { ConversationEvent, LockedConversation } from '../conversations/conversation.js';
import { isMessage, MESSAGE_KINDS } from '../conversations/entry.js';
import { Timeline } from '../conversations/timeline.js';
import { isHandoff } from '../operations/waiting-customers.js';
import { handoffSummary } from './events.js';
import { Notifications } from './notifications.js';
import { quote } from './slack-text.js';

const MAX_TRANSCRIPT_MESSAGES = 200;
const MAX_TRANSCRIPT_CHARACTERS = 200_000;

/** Tells an agent's handoff URL that a customer needs a person, with all that the person needs to carry on. */
@Injectable()
export class HandoffNotices {
  constructor(
    private readonly timeline: Timeline,
    private readonly notifications: Notifications,
  ) {}

  async post(conversation: LockedConversation, event: ConversationEvent): Promise<void> {
    if (!isHandoff(event)) return;
    const { id, agent, row, customer, now } = conversation;
    if (!agent?.handoff?.url) return;

    // An anonymous customer has given their name and contact in the chat.
    const given = event.content.person;
    const person = {
      name: customer.name ?? given?.name ?? null,
      contact: customer.email ?? customer.phone ?? given?.contact ?? null,
    };
    const who = [person.name, person.contact].filter(Boolean).join(', ');
    const summary = handoffSummary(event);
    const payload = {
      type: 'agent.transfer_to_human',
      created_at: now.toISOString(),
      agent: { id: row.agent, name: agent.name },
      surface: row.channel,
      conversation_id: id,
      person,
      summary,
      transcript: await this.transcript(conversation),
      text: `${who ? quote(who) : 'A customer'} needs a person: ${quote(summary)} (conversation ${id})`,
    };
    await this.notifications.queue(conversation, { kind: AGENTS, slug: row.agent }, payload);
  }

  /** The newest messages that fit, with those that this transaction has yet to store. */
  private async transcript({ tx, id, entries }: LockedConversation): Promise<object[]> {
    const stored = await this.timeline.latest(tx, id, {
      kinds: MESSAGE_KINDS,
      limit: MAX_TRANSCRIPT_MESSAGES,
    });
    const messages = [...stored, ...entries.filter(isMessage)].slice(-MAX_TRANSCRIPT_MESSAGES);
    let characters = 0;
    const lastLeftOut = messages.findLastIndex(
      ({ content }) => (characters += content.text.length) > MAX_TRANSCRIPT_CHARACTERS,
    );
    return messages
      .slice(lastLeftOut + 1)
      .map(({ kind, content }) => ({ role: kind, content: content.text }));
  }
}
