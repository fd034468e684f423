import { createHash } from 'node:crypto';
import { wellFormedJson } from '../json.js';
import type { PromptItem } from '../model.js';
import { parseArguments, type ToolCall, validToolName } from '../tool-call.js';
import { asData, asNote, defuse, type NoteKind } from './markers.js';
import { cutToTokens } from './tokens.js';

export interface ChatMessage {
  [field: string]: unknown;
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string | null;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
}

/** Nine letters and digits: the only form that Mistral takes, and one that all others do. */
const callId = (executionId: string): string =>
  createHash('sha256').update(executionId).digest('base64url').replace(/[-_]/g, '').slice(0, 9);

/** Ollama and vLLM parse earlier calls' arguments, so one malformed call would spoil every later prompt. */
function replayCall(call: ToolCall, id: string): ToolCall {
  const { name, arguments: written } = call.function;
  const args = wellFormedJson(parseArguments(written) ?? {});
  return { ...call, id, type: 'function', function: { name: validToolName(name), arguments: args } };
}

function stepMessages({ message, results }: PromptItem & { kind: 'step' }, limit: number): ChatMessage[] {
  const pairs = ((message.tool_calls ?? []) as ToolCall[]).flatMap((call, index) => {
    const result = results[index];
    return result ? [{ call: replayCall(call, callId(result.id)), text: result.text }] : [];
  });
  if (pairs.length === 0) return [];
  const content = typeof message.content === 'string' ? defuse(message.content) : null;
  return [
    { ...message, role: 'assistant', content, tool_calls: pairs.map(({ call }) => call) },
    ...pairs.map(({ call, text }): ChatMessage => {
      return { role: 'tool', tool_call_id: call.id, content: asData(cutToTokens(text, limit)) };
    }),
  ];
}

export function noteMessage(
  kind: NoteKind,
  facts: { text: string; data?: string }[],
  limit = Infinity,
): ChatMessage {
  const cut = facts.map(({ text, data }) => ({ text, data: data && cutToTokens(data, limit) }));
  return { role: 'system', content: asNote(kind, cut) };
}

/** `limit` is the most tokens that one result, quotation or customer's text may take. */
export function itemMessages(item: PromptItem, limit = Infinity): ChatMessage[] {
  switch (item.kind) {
    case 'customer':
      return [{ role: 'user', content: defuse(cutToTokens(item.text, limit)) }];
    case 'reply':
      return [{ ...item.message, role: 'assistant', content: defuse(item.text), tool_calls: undefined }];
    case 'step':
      return stepMessages(item, limit);
    case 'human':
    case 'event':
      return [noteMessage(item.kind, [item], limit)];
  }
}
