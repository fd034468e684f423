/** What one conversation may spend in a UTC day, so that a script or a loop cannot run up the model's bill. */
import { DAY_MS } from '../platform/time.js';
import type { ConversationRow } from './conversation.entity.js';
import type { Conversation, LockedConversation } from './conversation.js';

type Spent = ConversationRow['spent'];

function spentToday({ row, now }: Conversation): Required<Spent> {
  const day = now.toISOString().slice(0, 10);
  return { turns: 0, tokens: 0, ...(row.spent.day === day && row.spent), day };
}

export function spend(conversation: LockedConversation, what: 'turns' | 'tokens', amount: number): void {
  const spent = spentToday(conversation);
  conversation.row.spent = { ...spent, [what]: spent[what] + amount };
}

/** The setting that today's spending has reached, if any. */
export function exhaustedAllowance(
  conversation: Conversation,
): { setting: string; resetsInMs: number } | undefined {
  const { turns, tokens } = spentToday(conversation);
  const { max_turns_per_day, max_tokens_per_day } = conversation.project.settings;
  if (turns < max_turns_per_day && tokens < max_tokens_per_day) return undefined;
  return {
    setting: turns < max_turns_per_day ? 'max_tokens_per_day' : 'max_turns_per_day',
    resetsInMs: DAY_MS - (Number(conversation.now) % DAY_MS),
  };
}
