import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Step } from './script.js';

/** Decides what the model and the tools answer. It throws on a request that should not have come. */
export interface Responder {
  model: (request: Buffer) => Step;
  tool: (conversation: string, name: string, input: unknown) => string;
}

export interface Pace {
  /** Until the model's first token, or its whole answer if that is not streamed. */
  modelMs: number;
  /** From a stream's first token to the rest. */
  restMs: number;
}

const INSTANT: Pace = { modelMs: 0, restMs: 0 };
const USAGE = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
const FIRST_TOKEN_CHARACTERS = 4;

/** One Chat Completions server and one tool endpoint for every contender. */
export class Mocks {
  private pace = INSTANT;
  /** Collected, because a contender may hide a refusal by trying again. */
  private readonly faults: unknown[] = [];
  private answers = 0;
  private readonly server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => chunks.push(chunk));
    request.on('end', () => {
      this.answer(request, Buffer.concat(chunks), response).catch((error: unknown) => {
        this.faults.push(error);
        response.writeHead(400).end(JSON.stringify({ error: { message: String(error) } }));
      });
    });
  });

  constructor(private responder: Responder) {}

  get modelUrl(): string {
    return `${this.origin}/v1`;
  }

  get toolsUrl(): string {
    return `${this.origin}/tools`;
  }

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  throwIfFaulty(): void {
    if (this.faults.length > 0) throw this.faults[0];
  }

  async atPace<Result>(pace: Pace, work: () => Promise<Result>): Promise<Result> {
    this.pace = pace;
    return work().finally(() => (this.pace = INSTANT));
  }

  async answering<Result>(responder: Responder, work: () => Promise<Result>): Promise<Result> {
    const usual = this.responder;
    this.responder = responder;
    return work().finally(() => (this.responder = usual));
  }

  private get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  private async answer({ url = '' }: IncomingMessage, body: Buffer, response: ServerResponse): Promise<void> {
    if (url === '/v1/chat/completions') return this.complete(body, response);
    const [, name = '', conversation = ''] = /^\/tools\/([\w-]+)\?conversation=(.+)$/.exec(url) ?? [];
    const result = this.responder.tool(conversation, name, JSON.parse(body.toString() || '{}'));
    response.setHeader('content-type', 'text/plain; charset=utf-8').end(result);
  }

  private async complete(request: Buffer, response: ServerResponse): Promise<void> {
    const { text, calls } = this.responder.model(request);
    const { modelMs, restMs } = this.pace;
    if (modelMs) await sleep(modelMs);

    const id = `answer${++this.answers}`;
    const toolCalls = calls.map((call, index) => ({
      index,
      id: `${id}_${index}`,
      type: 'function',
      function: { name: call.name, arguments: JSON.stringify(call.arguments) },
    }));
    const [tool_calls, finish_reason] = calls.length > 0 ? [toolCalls, 'tool_calls'] : [undefined, 'stop'];
    const encode = (object: string, choice?: object, usage?: object): string =>
      JSON.stringify({
        id,
        object,
        created: 0,
        model: 'mock',
        choices: choice ? [{ index: 0, ...choice }] : [],
        usage,
      });

    if (!request.includes('"stream":true')) {
      const message = { role: 'assistant', content: text, tool_calls };
      response.setHeader('content-type', 'application/json');
      response.end(encode('chat.completion', { message, finish_reason }, USAGE));
      return;
    }
    const event = (choice?: object, usage?: object): string =>
      `data: ${encode('chat.completion.chunk', choice, usage)}\n\n`;
    response.setHeader('content-type', 'text/event-stream');
    response.write(event({ delta: { role: 'assistant', content: text?.slice(0, FIRST_TOKEN_CHARACTERS) } }));
    if (restMs) await sleep(restMs);
    const rest = event({ delta: { content: text?.slice(FIRST_TOKEN_CHARACTERS), tool_calls } });
    response.end(`${rest}${event({ delta: {}, finish_reason })}${event(undefined, USAGE)}data: [DONE]\n\n`);
  }
}
