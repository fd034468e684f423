import type { PromptItem } from '../model.js';
import { countTokens, perObject } from './encoding.js';
import { type ChatMessage, itemMessages, noteMessage } from './messages.js';

const SHORTEST_CUT_TOKENS = 50;
const CHUNKS_IN_ROOM = 4;
const OMISSION = noteMessage('event', [{ text: 'The start of this conversation is not shown.' }]);

interface Rendered {
  item: PromptItem;
  messages: ChatMessage[];
  tokens: number;
}

function render(item: PromptItem, limit?: number): Rendered {
  const messages = itemMessages(item, limit);
  return { item, messages, tokens: countTokens(messages) };
}

const renderWhole = perObject((item: PromptItem) => render(item));
const lastCuts = new WeakMap<PromptItem, Rendered & { limit: number }>();

function renderWithin(item: PromptItem, limit: number): Rendered {
  const whole = renderWhole(item);
  if (whole.tokens <= limit) return whole;
  const last = lastCuts.get(item);
  if (last?.limit === limit) return last;
  const cut = { ...render(item, limit), limit };
  lastCuts.set(item, cut);
  return cut;
}

const total = (list: Rendered[]): number => list.reduce((sum, { tokens }) => sum + tokens, 0);

/** Cuts the longest texts of the current turn until it fits. The customer's own words give way last. */
function squeeze(turn: PromptItem[], room: number): Rendered[] {
  for (let limit = room * 0.75; ; limit *= 0.75) {
    const customerLimit = Math.max(limit, room / 2);
    const cut = turn.map((item) => renderWithin(item, item.kind === 'customer' ? customerLimit : limit));
    if (total(cut) <= room || limit < SHORTEST_CUT_TOKENS) return cut;
  }
}

/** Drops at least `tokens` from the start, and then up to a customer's message. */
function dropOldest(history: Rendered[], tokens: number): Rendered[] {
  let dropped = 0;
  for (const [index, rendered] of history.entries()) {
    if (dropped >= tokens && rendered.item.kind === 'customer') return history.slice(index);
    dropped += rendered.tokens;
  }
  return [];
}

/** The messages of as many items as fit in `room` tokens. The current turn is always among them. */
export function trimmedMessages(items: PromptItem[], room: number): ChatMessage[] {
  const whole = items.map(renderWhole);
  if (total(whole) <= room) return whole.flatMap(({ messages }) => messages);

  const turnStart = Math.max(
    0,
    items.findLastIndex(({ kind }) => kind === 'customer'),
  );
  const space = room - countTokens([OMISSION]);
  // One huge result must not push the rest of the conversation out.
  const capped = items.map((item, index) => renderWithin(item, index === turnStart ? Infinity : space / 2));
  const history = capped.slice(0, turnStart);
  let turn = capped.slice(turnStart);
  if (total(turn) > space) turn = squeeze(items.slice(turnStart), space);

  // Dropping whole chunks keeps the first message, and so the provider's cache, the same for many turns.
  const excess = total(history) + total(turn) - space;
  const chunk = room / CHUNKS_IN_ROOM;
  const kept = excess > 0 ? dropOldest(history, Math.ceil(excess / chunk) * chunk) : history;
  const messages = [...kept, ...turn].flatMap((rendered) => rendered.messages);
  return kept.length < history.length ? [OMISSION, ...messages] : messages;
}
