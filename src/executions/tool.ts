import type { ProjectConfig } from '../configuration/project-config.js';
import type { Conversation, LockedConversation } from '../conversations/conversation.js';
import type { Customer, Identifier } from '../customers/customer.js';

export type Arguments = Record<string, unknown>;
export type JsonSchema = Record<string, unknown>;
export type Effect = 'read' | 'write';

/** What a tool knows besides its arguments. None of it comes from the model. */
export interface ToolContext {
  project: { id: string; slug: string; name: string };
  conversation: { id: string; channel: string; metadata: Record<string, unknown>; simulated?: boolean };
  customer: Customer;
}

export interface ToolCall {
  /** Stable across attempts: the idempotency key. */
  executionId: string;
  arguments: Arguments;
  context: ToolContext;
  /** What `prepare` gave, on every attempt. */
  prepared?: Prepared;
  /** For the tool's own code. Unlike `context`, no template sees it. */
  config: ProjectConfig;
  /** The slug of the agent that makes the call. */
  agent: string;
}

/** `text` is what the model reads, already cut to size and free of secrets. `response` is kept for history. */
export type ToolOutcome =
  | { kind: 'succeeded'; text: string; response?: unknown }
  /** The receiver refused, or the request cannot be made. Nothing was changed. */
  | { kind: 'failed'; code: string; text: string; response?: unknown }
  /** The request provably never left, or was throttled. It may be tried again. */
  | { kind: 'not_sent'; code: string; text: string; retryAfterMs?: number; response?: unknown }
  /** The receiver may or may not have acted. */
  | { kind: 'in_doubt'; code: string; text: string; response?: unknown };

/** What a write would do, for the policy and the approver to judge. */
export interface Prepared {
  summary: string;
  amount?: number;
  currency?: string;
  /** What `run` needs of the look-up. It is pinned and stored, so a resend is the same request. */
  plan?: unknown;
}

/** Why a call may not run. `text` goes to the model, so it says what to do instead. */
export interface Refusal {
  code: string;
  text: string;
  /** The cause may pass. An approved call is prepared again after this long, until its deadline. */
  retryAfterMs?: number;
}

export interface RequestPreview {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
}

export interface ToolDescription {
  name: string;
  title: string;
  description: string;
  inputSchema: JsonSchema;
  effect: Effect;
  /** Top-level arguments that lists show redacted. */
  sensitiveArguments?: string[];
  /** The parts of the customer's identity that the tool acts on. `id` stands for the customer as such. */
  identity?: (Identifier | 'id')[];
  /** True for writes that are harmless twice, such as notes and labels: they skip the duplicate check. */
  repeatable?: boolean;
  /** True when it touches only its own conversation and the project's articles. A simulation runs it for real, and signing in leaves it valid. */
  staysInConversation?: boolean;
  /** True for the way to a person, which neither `writes_paused` nor other waiting approvals may close. */
  summonsPerson?: boolean;
  /** Set while the tool can be neither offered nor run, whatever its policy. */
  unavailable?: Refusal;
  /** False while the tool could do nothing, which keeps it out of the prompt. */
  isOfUse?: (conversation: Conversation) => boolean;
  /** The request that the call would send, with its secrets hidden, or why there is none. */
  preview?(call: ToolCall): RequestPreview | { error: string };
  /** What is wrong with arguments that fit `inputSchema`, for rules that JSON Schema cannot state. */
  argumentFault?(args: Arguments): string | undefined;
  /** True for the team's own business, such as notes: the customer hears nothing of its approval or outcome. */
  internal?: boolean;
  /** For a tool that does two jobs: the tool that does this call's, under the same name and policy. */
  variantFor?(args: Arguments): Tool | undefined;
  /** Where the call would go and the context it would use, without secrets. An approval pins this. */
  destination?(call: ToolCall): unknown;
  /** A read-only look at what the call would do. */
  prepare?(call: ToolCall): Promise<Prepared | Refusal>;
}

/** A tool that runs outside any transaction, usually over the network. It never retries on its own. */
export interface RemoteTool extends ToolDescription {
  /** How long the receiver honours the idempotency key. Without it, a write is never resent. */
  resendWindowSeconds?: number;
  run(call: ToolCall): Promise<ToolOutcome>;
}

/** A tool that changes only Countersign's own records, in the transaction that finishes its execution. */
export interface LocalTool extends ToolDescription {
  commit(call: ToolCall, conversation: LockedConversation): Promise<LocalOutcome> | LocalOutcome;
}

/** `told` says that the tool has told the customer itself, so no follow-up is needed. */
export type LocalOutcome = Extract<ToolOutcome, { kind: 'succeeded' | 'failed' }> & { told?: boolean };

export type Tool = RemoteTool | LocalTool;
