import { calls, say, type SeenPrompt } from '../support/scripted-model.js';
import { orderIn, type Plan } from './plan.js';

export const acknowledgement = (order: string) => `Heard ${order}.`;

/**
 * What the mock model says. It calls a tool for each new request, and otherwise repeats all that is new in its
 * prompt, a line each, so that the replies show exactly what reached it.
 */
export function answerTo({ messages, customerTexts }: SeenPrompt, { dice, requests }: Plan, label: string) {
  const made = messages.flatMap(({ tool_calls = [] }) => tool_calls);
  const called = made.map((call) => orderIn(call.function.arguments));
  const fresh = customerTexts.map(orderIn).filter((order) => !called.includes(order));
  if (fresh.length > 0) {
    return calls(
      fresh.flatMap((order_id): [string, object][] => [
        ['lookup', { order_id }],
        // Asked again, it names another amount: only the one that was shown may run.
        [requests.get(order_id)!.tool, { order_id, amount: 20 + dice.below(70, `${label} ${order_id}`) }],
      ]),
    );
  }

  const lastReply = messages.findLastIndex(({ role, tool_calls }) => role === 'assistant' && !tool_calls);
  const lines = messages.slice(lastReply + 1).flatMap(({ role, content }) => {
    if (role === 'user') return acknowledgement(orderIn(content!));
    return content?.startsWith('<countersign_event>') ? content.replace(/<\/?\w+>|\n/g, ' ').trim() : [];
  });
  return say(lines.join('\n'));
}
