import type { ChatEvent, ConversationStatus, Message } from './events.js';
import type { Unsent } from './memory.js';
import type { Texts } from './texts.js';

export type Line = Message | { role: 'notice'; notice: keyof Texts };

const STATUS_NOTICES = { active: 'withAssistant', human: 'withTeam', resolved: 'resolved' } as const;

/** What a conversation's events add up to. */
export class Transcript {
  /** Only ever added to. */
  readonly lines: Line[] = [];
  readonly pendingApprovals = new Set<string>();
  replies = 0;
  draft?: { id: string; text: string };

  private status: ConversationStatus = 'active';
  private personHasJoined = false;
  private isUnanswered = false;
  // A customer's message comes back twice, in either order: in the answer to its request, and as an event.
  private readonly onlyAccepted = new Map<string, Message>();
  private readonly streamed = new Set<string>();
  private readonly textsOnlyStreamed = new Set<string>();

  get awaitsReply(): boolean {
    return this.isUnanswered && this.status === 'active';
  }

  accepted(message: Message): void {
    this.textsOnlyStreamed.clear();
    if (!this.streamed.has(message.id)) this.onlyAccepted.set(message.id, message);
  }

  /** The customer's messages that no line shows yet. Until its request is answered, one is known by its text alone. */
  notYetShown(unsent: Unsent[]): Unsent[] {
    const inFlight = unsent.find(({ refused }) => !refused);
    return [
      ...[...this.onlyAccepted.values()].map(({ id, text }) => ({ key: id, text })),
      ...unsent.filter((message) => !(message === inFlight && this.textsOnlyStreamed.has(message.text))),
    ];
  }

  apply({ name, data }: ChatEvent, unsent: Unsent[]): void {
    switch (name) {
      case 'message.created':
        return this.addMessage(data, unsent);
      case 'approval.updated':
        if (data.status === 'pending') this.pendingApprovals.add(data.id);
        else {
          this.pendingApprovals.delete(data.id);
          this.addNotice(data.status);
        }
        return;
      case 'status.changed':
        this.status = data.status;
        this.personHasJoined = false;
        this.draft = undefined;
        return this.addNotice(STATUS_NOTICES[data.status]);
      case 'draft.delta': {
        const before = this.draft?.id === data.draft_id ? this.draft.text : '';
        // Drafts are not replayed, and one with a piece missing could read as something else.
        this.draft =
          data.offset === before.length ? { id: data.draft_id, text: before + data.text } : undefined;
        return;
      }
      case 'draft.discarded':
        if (this.draft?.id === data.draft_id) this.draft = undefined;
    }
  }

  private addMessage(message: Message, unsent: Unsent[]): void {
    const { id, role, text } = message;
    this.isUnanswered = role === 'customer';
    if (role === 'customer') {
      if (this.status === 'resolved') this.status = 'active';
      this.streamed.add(id);
      const wasTried = unsent.some((other) => other.conversationId && other.text === text);
      if (!this.onlyAccepted.delete(id) && wasTried) this.textsOnlyStreamed.add(text);
    } else {
      this.replies++;
      this.draft = undefined;
    }
    if (role === 'human' && !this.personHasJoined) {
      this.personHasJoined = true;
      this.addNotice('joined');
    }
    this.lines.push(message);
  }

  private addNotice(notice: keyof Texts): void {
    this.lines.push({ role: 'notice', notice });
  }
}
