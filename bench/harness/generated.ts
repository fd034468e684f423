import type { AgentDefinition, ToolDefinition } from './peer-protocol.js';
import type { Call, Script, Turn } from './script.js';

const WORDS = 'your order parcel will arrive soon please confirm the address item refund card size'.split(
  ' ',
);

export const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

/** The same text for the same seed, at about six characters a word. */
export function prose(seed: number, words: number, vocabulary = WORDS): string {
  let state = seed + 1;
  return times(words, () => {
    state = (state * 48_271) % 2_147_483_647;
    return vocabulary[state % vocabulary.length];
  }).join(' ');
}

export const orderTool = (name: string, effect: 'read' | 'write', policy?: object): ToolDefinition => ({
  name,
  effect,
  policy,
  description: prose(name.length, 70),
  parameters: { type: 'object', properties: { order_id: { type: 'string' } }, required: ['order_id'] },
});

export const orderCall = (name: string, seed: number): Call => ({
  name,
  arguments: { order_id: `W${seed}` },
  result: JSON.stringify({ order_id: `W${seed}`, details: prose(seed, 150) }),
});

/** A turn in which the model makes these calls one after another, and then replies. */
export const turnWith = (seed: number, calls: Call[]): Turn => ({
  text: prose(seed, 25),
  steps: [...calls.map((call) => ({ text: null, calls: [call] })), { text: prose(seed + 1, 75), calls: [] }],
});

export const SHOP: AgentDefinition = {
  slug: 'shop',
  instructions: prose(0, 1000),
  tools: [
    ...times(8, (n) => orderTool(`read_${n}`, 'read')),
    ...times(7, (n) => orderTool(`write_${n}`, 'write')),
  ],
};

/** Shaped like real support chats: four to seven turns, about one call a turn, and one call in five a write. */
export function generateConversations(): Script[] {
  return times(60, (chat) => ({
    agent: SHOP,
    turns: times(4 + (chat % 4), (turn) => {
      const seed = chat * 100 + turn * 10;
      const names = [[], ['read_0', 'read_1'], ['read_2'], ['write_0']][turn % 4] ?? [];
      return turnWith(
        seed,
        names.map((name, position) => orderCall(name, seed + position)),
      );
    }),
  }));
}

/** What Countersign's default budget of 32,000 tokens leaves for the conversation under these instructions. */
export const LONG_SHOP: AgentDefinition = { ...SHOP, slug: 'long', conversationTokens: 24_500 };

/** Every ten turns are the same work: nine plain replies and one look-up, which keeps within the default limit. */
export const longConversation = (turns: number): Script => ({
  agent: LONG_SHOP,
  turns: times(turns, (n) =>
    turnWith(n, n % 10 === 9 ? [orderCall(`read_${Math.floor(n / 10) % 8}`, n)] : []),
  ),
});
