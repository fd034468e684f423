import { type ChatMessage, noteMessage } from './messages.js';

const OPENING: ChatMessage = {
  ...noteMessage('event', [{ text: 'The conversation begins.' }]),
  role: 'user',
};
const PAUSE: ChatMessage = { role: 'assistant', content: 'One moment.' };

const joinText = (first: ChatMessage, second: ChatMessage): string =>
  [first.content, second.content].filter(Boolean).join('\n\n');

/**
 * Rearranges a prompt for chat templates that take one system message, and then user and assistant in turn.
 * Notes travel in the neighbouring user or tool message, where their tags still tell them apart.
 */
export function withSingleSystemMessage(messages: ChatMessage[]): ChatMessage[] {
  const arranged: ChatMessage[] = [];
  for (const message of messages) {
    const previous = arranged.at(-1);
    const role = message.role === 'system' ? 'user' : message.role;
    if (!previous) arranged.push(message);
    else if (previous.role === 'tool' && message.role === 'system') {
      arranged.splice(-1, 1, { ...previous, content: joinText(previous, message) });
    } else if (previous.role === role && role !== 'tool') {
      arranged.splice(-1, 1, { ...message, role, content: joinText(previous, message) });
    } else {
      if (previous.role === 'system' && role === 'assistant') arranged.push(OPENING);
      if (previous.role === 'tool' && role === 'user') arranged.push(PAUSE);
      arranged.push(role === message.role ? message : { ...message, role });
    }
  }
  return arranged;
}
