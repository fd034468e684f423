import { v7 as uuid } from 'uuid';
import { AGENTS, type Agent } from '../agents/agent.resource.js';
import { CHANNELS, type Channel } from '../channels/channel.resource.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { Customer } from '../customers/customer.js';
import type { Cipher } from '../platform/crypto/cipher.js';
import type { Transaction } from '../platform/database/sql.js';
import type { ConversationRow, ConversationStatus } from './conversation.entity.js';
import type { Entry, EntryContents, EntryKind, Person } from './entry.js';
import type { Mock } from './mock.js';

/** Something that happened in a conversation and is no entry of it. */
export type Happening =
  | {
      kind: 'action.finished';
      executionId: string;
      tool: string;
      effect: string;
      status: string;
      error: string | null;
    }
  | { kind: 'approval.reminder'; approvalId: string; tool: string; expiresAt: Date }
  | { kind: 'reply.failed'; replyId: string; reason: string };

export type ConversationEvent = Entry | Happening;

const NEXT_STATUSES: Record<ConversationStatus, ConversationStatus[]> = {
  active: ['human', 'resolved'],
  human: ['active', 'resolved'],
  resolved: [],
};

/** A conversation as it was read, with its customer and its project's configuration. */
export class Conversation {
  constructor(
    protected readonly cipher: Cipher,
    readonly row: ConversationRow,
    readonly project: ProjectConfig,
    public customer: Customer,
    /** The database's clock, the only one that all processes share. */
    readonly now: Date,
  ) {}

  get id(): string {
    return this.row.id;
  }

  /** Undefined once the agent has been deleted. */
  get agent(): Agent | undefined {
    return this.project.get(AGENTS, this.row.agent);
  }

  get channel(): Channel | undefined {
    return this.project.get(CHANNELS, this.row.channel);
  }

  get metadata(): Record<string, unknown> {
    return this.cipher.open(this.row.metadata);
  }

  get mocks(): Mock[] | undefined {
    return this.row.mocks ? this.cipher.open(this.row.mocks) : undefined;
  }

  get customerIsWaiting(): boolean {
    return this.row.customer_seq > this.row.answered_seq;
  }

  get owesTurn(): boolean {
    return this.row.status !== 'human' && (this.customerIsWaiting || this.row.untold !== null);
  }
}

/** A conversation that this transaction has locked. Changes gather in memory and are stored when it ends. */
export class LockedConversation extends Conversation {
  readonly entries: Entry[] = [];
  /** What listeners have yet to hear. */
  readonly events: ConversationEvent[] = [];

  constructor(
    cipher: Cipher,
    readonly tx: Transaction,
    { row, project, customer, now }: Conversation,
  ) {
    super(cipher, { ...row }, project, customer, now);
  }

  append<Kind extends EntryKind>(kind: Kind, content: EntryContents[Kind]): Entry<Kind> {
    const entry = { id: uuid(), seq: ++this.row.last_seq, kind, createdAt: this.now, content } as Entry<Kind>;
    this.entries.push(entry as Entry);
    this.events.push(entry as Entry);
    return entry;
  }

  announce(happening: Happening): void {
    this.events.push(happening);
  }

  hear(text: string, details?: Omit<EntryContents['customer'], 'text'>): Entry<'customer'> {
    const entry = this.append('customer', { text, ...details });
    this.row.customer_seq = entry.seq;
    return entry;
  }

  say(content: EntryContents['assistant']): void {
    this.append('assistant', { ...content, scenario: this.row.scenario ?? undefined });
  }

  /** The agent's answer to everything so far. */
  reply(content: EntryContents['assistant']): void {
    this.say(content);
    this.row.untold = null;
    this.endTurn();
  }

  replyAsPerson(
    text: string,
    author: string,
    details?: Omit<EntryContents['human'], 'text' | 'author'>,
  ): Entry<'human'> {
    const entry = this.append('human', { text, author, ...details });
    this.endTurn();
    return entry;
  }

  /** Queues an outcome for the next reply or, with a person in charge, leaves them a note. */
  report(outcome: EntryContents['outcome'], plainWords: string): void {
    this.append('outcome', outcome);
    this.oweTelling(plainWords);
  }

  /** Until the model's next reply, which is taken to cover it, these words stand ready for the customer or a person. */
  oweTelling(plainWords: string): void {
    this.row.untold = this.cipher.seal([...this.takeUntold(), plainWords]);
    if (this.row.status === 'human') this.leaveUntoldAsNotes();
  }

  /** Tells the outcomes that wait, without a model. */
  tellPlainly(): void {
    const text = this.takeUntold().join('\n');
    if (!text) return;
    if (this.customerIsWaiting) this.say({ text, interim: true });
    else this.reply({ text });
  }

  canBecome(status: ConversationStatus): boolean {
    return NEXT_STATUSES[this.row.status].includes(status);
  }

  /** Does nothing when the move is not allowed. `reason` is a code. */
  become(status: ConversationStatus, reason: string, summary?: string, person?: Person): void {
    if (!this.canBecome(status)) return;
    this.append('status', { status, previous: this.row.status, reason, summary, person });
    this.row.status = status;
    if (status !== 'human') return;
    this.row.had_person = true;
    this.leaveUntoldAsNotes();
    this.resetTurn();
  }

  endTurn(): void {
    this.row.answered_seq = this.row.last_seq;
    this.resetTurn();
  }

  setCustomer(customer: Customer): void {
    this.customer = customer;
    this.row.customer_id = customer.id;
  }

  private resetTurn(): void {
    Object.assign(this.row, { turn_steps: 0, turn_failures: 0, turn_parked_at: null, turn_due_at: null });
  }

  private takeUntold(): string[] {
    const untold = this.row.untold ? this.cipher.open(this.row.untold) : [];
    this.row.untold = null;
    return untold;
  }

  private leaveUntoldAsNotes(): void {
    for (const text of this.takeUntold()) {
      this.append('note', { text: `The customer has not been told yet: ${text}`, author: 'Countersign' });
    }
  }
}
