import { encodeBody, perObject } from './prompt/encoding.js';
import type { ChatMessage } from './prompt/messages.js';
import type { RenderedPrompt } from './prompt/render.js';
import { withSingleSystemMessage } from './prompt/single-system.js';

/** Each way in which a server may need requests changed, with the complaint that reveals it. */
const COMPLAINTS = {
  single_system_message:
    /system message.{0,40}(beginning|first)|(multiple|only one) system|roles must alternate|unexpected role|expected last role/i,
  thought_signatures: /missing.{0,20}thought_signature/i,
  no_reasoning: /set reasoning_effort to .{0,2}none/i,
  no_stream_options: /stream_options/,
  standard_fields_only:
    /extra inputs are not permitted|propert.{0,60}unsupported|additional properties are not allowed|(unknown|unrecognized) (parameter|field|name)/i,
};

export type Quirk = keyof typeof COMPLAINTS;

// These cannot wait for a complaint: Gemini silently keeps only the last system message, and many open
// models' templates move or drop the later ones.
const SINGLE_SYSTEM_MODELS =
  /gemini|gemma|claude|qwen|llama|[a-z]stral|mixtral|deepseek|gpt-oss|glm|minimax/i;
const OLLAMA_PORT = '11434';

export function expectsSingleSystemMessage(baseUrl: string, model: string): boolean {
  return SINGLE_SYSTEM_MODELS.test(model) || new URL(baseUrl).port === OLLAMA_PORT;
}

export function quirkRevealedBy(complaint: string, known: ReadonlySet<Quirk>): Quirk | undefined {
  const quirks = Object.keys(COMPLAINTS) as Quirk[];
  return quirks.find((quirk) => !known.has(quirk) && COMPLAINTS[quirk].test(complaint));
}

const standardFields = perObject(({ role, content, tool_call_id, tool_calls }: ChatMessage): ChatMessage => ({
  role,
  content,
  tool_call_id,
  tool_calls: tool_calls?.map((call) => ({ id: call.id, type: call.type, function: call.function })),
}));

/** Gemini wants a signature on each step's first call, and names this one for calls of other models. */
const FOREIGN_SIGNATURE = { google: { thought_signature: 'skip_thought_signature_validator' } };

const signed = perObject((message: ChatMessage): ChatMessage => {
  const [first, ...others] = message.tool_calls ?? [];
  if (!first || first.extra_content) return message;
  return { ...message, tool_calls: [{ ...first, extra_content: FOREIGN_SIGNATURE }, ...others] };
});

export function requestBody(model: string, prompt: RenderedPrompt, quirks: ReadonlySet<Quirk>): Buffer {
  let { messages } = prompt;
  if (quirks.has('standard_fields_only')) messages = messages.map(standardFields);
  if (quirks.has('thought_signatures')) messages = messages.map(signed);
  if (quirks.has('single_system_message')) messages = withSingleSystemMessage(messages);
  const fields = {
    model,
    stream: true,
    stream_options: quirks.has('no_stream_options') ? undefined : { include_usage: true },
    reasoning_effort: quirks.has('no_reasoning') ? 'none' : undefined,
  };
  return encodeBody(fields, { tools: prompt.tools, messages });
}
