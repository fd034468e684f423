import { randomUUID } from 'node:crypto';
import type { FastifyPluginCallback } from 'fastify';
import { nextMove, type Message } from './demo-rules.js';

interface ChatRequest {
  model: string;
  messages: Message[];
  tools?: { function: { name: string } }[];
}

/** Puts the demo rules behind a streaming Chat Completions endpoint, where a real model would be. */
export const demoModel: FastifyPluginCallback = (server, _options, done) => {
  server.post<{ Body: ChatRequest }>('/chat/completions', ({ body }, reply) => {
    const id = randomUUID();
    const created = Math.floor(Date.now() / 1000);
    const chunk = (delta: object, finish_reason: string | null): string => {
      const choices = [{ index: 0, delta, finish_reason }];
      return `data: ${JSON.stringify({ id, object: 'chat.completion.chunk', created, model: body.model, choices })}\n\n`;
    };

    const move = nextMove(body.messages, body.tools?.map((tool) => tool.function.name) ?? []);
    const chunks =
      'say' in move
        ? [chunk({ role: 'assistant', content: move.say }, null), chunk({}, 'stop')]
        : [chunk({ role: 'assistant', tool_calls: [toolCall(id, move)] }, null), chunk({}, 'tool_calls')];
    return reply.type('text/event-stream').send(`${chunks.join('')}data: [DONE]\n\n`);
  });
  done();
};

const toolCall = (id: string, move: { call: string; with: object }): object => ({
  index: 0,
  id,
  type: 'function',
  function: { name: move.call, arguments: JSON.stringify(move.with) },
});
