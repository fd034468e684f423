import type { OfferedTool, Prompt } from '../model.js';
import { countTokens, perObject } from './encoding.js';
import { MARKER_GUIDE } from './markers.js';
import { type ChatMessage, noteMessage } from './messages.js';
import { trimmedMessages } from './trim.js';

export interface RenderedPrompt {
  tools: object[];
  messages: ChatMessage[];
  /** The estimated tokens of everything after the instructions. */
  conversationTokens: number;
}

const toolDefinition = perObject(({ name, description, inputSchema }: OfferedTool) => ({
  type: 'function',
  // OpenAI refuses an object schema without `properties`.
  function: { name, description, parameters: { type: 'object', properties: {}, ...inputSchema } },
}));

function situationMessages(situation: Prompt['situation'], room: number): ChatMessage[] {
  if (situation.length === 0) return [];
  const whole = [noteMessage('situation', situation)];
  if (countTokens(whole) <= room) return whole;
  const quotations = situation.filter(({ data }) => data).length;
  return [noteMessage('situation', situation, room / quotations)];
}

/** Fits the prompt in `budget` tokens, of which at most `conversationLimit` follow the instructions. */
export function renderPrompt(prompt: Prompt, budget: number, conversationLimit = Infinity): RenderedPrompt {
  const tools = prompt.tools.map(toolDefinition);
  const instructions: ChatMessage = { role: 'system', content: `${prompt.instructions}\n\n${MARKER_GUIDE}` };
  // Instructions and tools are never cut. Going over the budget is better than a model with no memory.
  const left = Math.max(budget - countTokens([instructions, ...tools]), budget / 4);
  const room = Math.min(left, conversationLimit);

  const situation = situationMessages(prompt.situation, room / 3);
  // A fixed share is set aside, so that a changing situation does not move the point of trimming.
  const reserved = Math.min(Math.max(countTokens(situation), room / 8), room / 2);
  const conversation = [...trimmedMessages(prompt.items, room - reserved), ...situation];
  return { tools, messages: [instructions, ...conversation], conversationTokens: countTokens(conversation) };
}
