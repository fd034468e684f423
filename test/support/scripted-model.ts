import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

interface ToolCall {
  id?: string;
  type?: string;
  function: { name: string; arguments: string };
  [field: string]: unknown;
}

export interface ChatMessage {
  role?: string;
  content?: string | null;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
  [field: string]: unknown;
}

export interface ChatRequest {
  model: string;
  messages: ChatMessage[];
  tools?: { function: { name: string; description: string; parameters: Record<string, unknown> } }[];
  stream?: boolean;
  [field: string]: unknown;
}

export interface SeenPrompt {
  body: ChatRequest;
  messages: ChatMessage[];
  toolNames: string[];
  /** Every message's content, joined. */
  text: string;
  customerTexts: string[];
  lastCustomerText: string;
  /** The newest item, ignoring the situation. `results` is empty unless the kind is `results`. */
  last: { kind: 'customer' | 'results' | 'event' | 'human' | 'reply'; text: string; results: string[] };
  /** The same as `last.results`. */
  results: string[];
}

/** Writes the HTTP response. A test that needs an odd wire format can write its own. */
export interface Answer {
  send(response: ServerResponse, request: ChatRequest): void | Promise<void>;
}

export type Handler = (prompt: SeenPrompt) => Answer | Promise<Answer>;

export const USAGE = {
  prompt_tokens: 100,
  completion_tokens: 20,
  total_tokens: 120,
  prompt_tokens_details: { cached_tokens: 64 },
};

function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

const envelope = (object: string, model: string) => ({ id: 'chatcmpl-1', object, created: 0, model });

/** Answers with `message`, whose content is continued by the pieces of `more`. */
function completion(message: ChatMessage, more: AsyncIterable<string> | string[]): Answer {
  const finish_reason = message.tool_calls?.length ? 'tool_calls' : 'stop';
  return {
    async send(response, { model, stream }) {
      if (!stream) {
        const whole = { role: 'assistant', ...message };
        for await (const text of more) whole.content = (whole.content ?? '') + text;
        const choices = [{ index: 0, message: whole, finish_reason }];
        return sendJson(response, 200, { ...envelope('chat.completion', model), choices, usage: USAGE });
      }
      const event = (fields: object) =>
        `data: ${JSON.stringify({ ...envelope('chat.completion.chunk', model), ...fields })}\n\n`;
      const delta = (fields: object, reason: string | null = null) =>
        event({ choices: [{ index: 0, delta: fields, finish_reason: reason }] });
      const tool_calls = message.tool_calls?.map((toolCall, index) => ({ index, ...toolCall }));
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.write(delta({ role: 'assistant', ...message, tool_calls }));
      for await (const content of more) response.write(delta({ content }));
      response.end(`${delta({}, finish_reason)}${event({ choices: [], usage: USAGE })}data: [DONE]\n\n`);
    },
  };
}

export const raw = (message: ChatMessage) => completion(message, []);

export const say = (text: string) => raw({ content: text });

/** Repeats the prompt's newest item without its markers, so that a test can read it in the reply. */
export const recite = (last: SeenPrompt['last']) => say(last.text.replace(/<\/?\w+>\n?/g, '').trim());

/** Sends each piece when the iterable yields it, so that the test sets the pace. */
export const stream = (pieces: AsyncIterable<string>) => completion({ content: '' }, pieces);

/** String arguments are sent as they are. Ids repeat from message to message, as some providers' do. */
export const calls = (list: [name: string, args?: unknown][], text?: string) =>
  raw({
    content: text ?? null,
    tool_calls: list.map(([name, args = {}], index) => ({
      id: `call_${index}`,
      type: 'function',
      function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    })),
  });

export const call = (name: string, args?: unknown) => calls([[name, args]]);

export const fail = (
  status: number,
  options: { headers?: Record<string, string>; body?: unknown } = {},
): Answer => ({
  send: (response) =>
    sendJson(response, status, options.body ?? { error: { message: 'Scripted failure' } }, options.headers),
});

/** Closes the connection without answering. */
export const drop = (): Answer => ({ send: (response) => void response.destroy() });

const unwrap = (content: ChatMessage['content']) =>
  (content ?? '').replace(/^<(\w+)>\n([^]*)\n<\/\1>$/, '$2');

function newestItem(messages: ChatMessage[]): SeenPrompt['last'] {
  const items = messages.filter(({ content }) => !content?.startsWith('<countersign_situation>'));
  const { role, content } = items.at(-1) ?? {};
  if (role === 'tool') {
    const step = items.findLastIndex((message) => message.role !== 'tool');
    const results = items.slice(step + 1).map((message) => unwrap(message.content));
    return { kind: 'results', text: results.join('\n'), results };
  }
  if (role !== 'system') {
    return { kind: role === 'user' ? 'customer' : 'reply', text: content ?? '', results: [] };
  }
  const kind = content?.startsWith('<countersign_human>') ? 'human' : 'event';
  return { kind, text: unwrap(content), results: [] };
}

export function readPrompt(body: ChatRequest): SeenPrompt {
  const { messages } = body;
  const customerTexts = messages.filter(({ role }) => role === 'user').map(({ content }) => content ?? '');
  const last = newestItem(messages);
  return {
    body,
    messages,
    toolNames: body.tools?.map((tool) => tool.function.name) ?? [],
    text: messages.map(({ content }) => content ?? '').join('\n'),
    customerTexts,
    lastCustomerText: customerTexts.at(-1) ?? '',
    last,
    results: last.results,
  };
}

/** Each call needs exactly one result, straight after its message. */
export function pairingProblem(messages: ChatMessage[]) {
  let open: (string | undefined)[] = [];
  for (const message of [...messages, {}]) {
    if (message.role === 'tool') {
      if (!open.includes(message.tool_call_id)) return `Result ${message.tool_call_id} answers no tool call`;
      open = open.filter((id) => id !== message.tool_call_id);
    } else if (open.length > 0) return `Tool call ${open[0]} has no result`;
    else open = message.tool_calls?.map(({ id }) => id) ?? [];
  }
  return undefined;
}

const embedByLength = (text: string) => [1, text.length];

/** A Chat Completions server on loopback that answers as the test tells it to. */
export class ScriptedModel {
  /** The bodies of chat requests, oldest first. */
  readonly requests: ChatRequest[] = [];
  readonly embeddingRequests: { model: string; input: string[] }[] = [];
  /** Unexpected calls, unpaired tool calls and whatever a handler threw. Each was answered with a 400. */
  readonly errors: string[] = [];
  /** Serves `/embeddings`. Assign to replace it. */
  embed: (text: string) => number[] | Promise<number[]> = embedByLength;
  url = '';

  #next: () => Answer | Handler | undefined = () => undefined;
  readonly #server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    this.#serve(request, response).catch((error) => {
      if (request.readableAborted) return;
      this.errors.push(String(error));
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, { error: { message: String(error), type: 'invalid_request_error' } });
    });
  });

  static async start(port = 0) {
    const model = new ScriptedModel();
    await once(model.#server.listen(port, '127.0.0.1'), 'listening');
    model.url = `http://127.0.0.1:${(model.#server.address() as AddressInfo).port}/v1`;
    return model;
  }

  /** Answers every call from now on with `handler`. */
  respond(handler: Answer | Handler) {
    this.#next = () => handler;
  }

  /** Answers the next calls in order, and expects no more. */
  script(...steps: (Answer | Handler)[]) {
    this.#next = () => steps.shift();
  }

  reset() {
    this.script();
    this.embed = embedByLength;
    this.requests.length = this.embeddingRequests.length = this.errors.length = 0;
  }

  async close() {
    this.#server.close().closeAllConnections();
    await once(this.#server, 'close');
  }

  async #serve(request: IncomingMessage, response: ServerResponse) {
    if (request.url?.endsWith('/embeddings')) return this.#serveEmbeddings(request, response);
    const body = (await json(request)) as ChatRequest;
    this.requests.push(body);
    const problem = pairingProblem(body.messages);
    if (problem) throw new Error(problem);
    const prompt = readPrompt(body);
    const step = this.#next();
    if (!step) throw new Error(`Unexpected model call after ${prompt.last.kind}: ${prompt.last.text}`);
    const answer = typeof step === 'function' ? await step(prompt) : step;
    await answer.send(response, body);
  }

  async #serveEmbeddings(request: IncomingMessage, response: ServerResponse) {
    const body = (await json(request)) as { model: string; input: string[] };
    this.embeddingRequests.push(body);
    const vectors = await Promise.all(body.input.map((text) => this.embed(text)));
    const data = vectors.map((embedding, index) => ({ object: 'embedding', index, embedding }));
    sendJson(response, 200, { object: 'list', model: body.model, data, usage: USAGE });
  }
}
