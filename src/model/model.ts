/** The provider's assistant message, whole: some providers need their own fields back on the next call. */
export type ProviderMessage = Record<string, unknown>;

export interface OfferedTool {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
}

/** One piece of the conversation, oldest first. A step holds its results, so trimming cannot part them. */
export type PromptItem =
  | { kind: 'customer'; text: string }
  /** Something the agent said. Without `message` it was a fixed text, such as the holding message. */
  | { kind: 'reply'; text: string; message?: ProviderMessage }
  /** What a person on the support team told the customer. */
  | { kind: 'human'; text: string }
  /** `results` follow the order of the message's tool calls. `id` is the execution's. */
  | { kind: 'step'; message: ProviderMessage; results: { id: string; text: string }[] }
  /** A fact from Countersign itself, such as an approval's outcome. `data` is outside text that it quotes. */
  | { kind: 'event'; text: string; data?: string };

export interface Prompt {
  /** Stable between calls, so that providers can cache it together with the tools. */
  instructions: string;
  tools: OfferedTool[];
  items: PromptItem[];
  /** What varies from call to call, such as the local time and articles. It goes last. */
  situation: { text: string; data?: string }[];
}

export interface ModelRequest {
  /** The project's slug. */
  project: string;
  /** The agent's own model, if it names one. */
  model?: string;
  prompt: Prompt;
  signal: AbortSignal;
  /** Receives text as it is written. `discard` withdraws all text so far. */
  draft: { write(text: string): void; discard(): void };
}

export interface RequestedCall {
  name: string;
  /** Undefined when what the model wrote is not a JSON object. */
  arguments: Record<string, unknown> | undefined;
}

/** One request to a provider, whatever came of it. */
export interface ModelUsage {
  model: string;
  /** `ok`, `aborted` or the failure's code. */
  outcome: string;
  inputTokens: number | null;
  cachedTokens: number | null;
  outputTokens: number | null;
  latencyMs: number;
}

export type ModelAnswer =
  /** `text` is fit for the customer, and is empty only when there are calls. */
  | { kind: 'answer'; message: ProviderMessage; text: string; calls: RequestedCall[] }
  /** The model answered, but with nothing to use. Asking again may help. */
  | { kind: 'unusable'; code: string }
  /** The provider is down, throttling or refusing our credentials. Waiting may help. */
  | { kind: 'unavailable'; code: string; retryAfterMs?: number }
  /** The provider refuses this request, and will again. */
  | { kind: 'rejected'; code: string }
  | { kind: 'aborted' };

export type ModelResult = ModelAnswer & { usage: ModelUsage[] };
