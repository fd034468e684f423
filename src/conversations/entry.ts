import type { ProviderMessage } from '../model/model.js';
import type { ConversationStatus } from './conversation.entity.js';

/** An article that the model was shown before it wrote a message. `article` is its slug. */
export interface Source {
  article: string;
  title: string;
}

/** Who the customer says they are, in a transfer. Nothing vouches for it. */
export interface Person {
  name?: string;
  contact?: string;
}

/** Where a channel keeps something that was sent with a message. The message's text describes it. */
export interface Attachment {
  type: string;
  media_id?: string;
  url?: string;
  mime_type?: string;
  filename?: string;
}

/** What each kind of entry holds. A conversation is an append-only list of them, numbered from 1. */
export interface EntryContents {
  /** A `late` message arrived after one that was written later. */
  customer: { text: string; attachments?: Attachment[]; late?: boolean };
  /** Without `message`, a fixed text. An `interim` one, such as the holding message, does not end the turn. */
  assistant: {
    text: string;
    message?: ProviderMessage;
    interim?: true;
    sources?: Source[];
    scenario?: string;
  };
  /** An `echoed` message was sent from the channel's own app, so the customer has it already. */
  human: { text: string; author: string; attachments?: Attachment[]; echoed?: true };
  /** For the support team only. */
  note: { text: string; author: string };
  /** A model message with tool calls. Its executions hold the results. `text` is what it wrote beside them. */
  step: { text: string; message: ProviderMessage; sources?: Source[] };
  /** How a call ended after its turn had moved on. `text` is ours; `data` is the tool's or the approver's. */
  outcome: { executionId: string; text: string; data?: string };
  approval: { id: string; executionId: string; tool: string; status: string };
  status: {
    status: ConversationStatus;
    previous: ConversationStatus;
    reason: string;
    summary?: string;
    person?: Person;
  };
}

export type EntryKind = keyof EntryContents;

export type Entry<Kind extends EntryKind = EntryKind> = {
  [Each in Kind]: { id: string; seq: number; kind: Each; createdAt: Date; content: EntryContents[Each] };
}[Kind];

export const MESSAGE_KINDS = ['customer', 'assistant', 'human'] as const satisfies EntryKind[];
export type Message = Entry<(typeof MESSAGE_KINDS)[number]>;

export function isMessage(entry: Entry): entry is Message {
  return MESSAGE_KINDS.some((kind) => kind === entry.kind);
}
