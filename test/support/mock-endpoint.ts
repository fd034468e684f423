import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';

export interface MockRequest {
  method: string;
  /** As it was sent: still percent-encoded, without the query. */
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  body: string;
  /** The parsed body, when it was sent as JSON. */
  json: unknown;
}

/** `drop` closes the connection without an answer, after the request has been recorded. */
export type MockReply =
  { status?: number; headers?: Record<string, string>; json?: unknown; text?: string } | 'drop';

export type MockHandler = (request: MockRequest) => MockReply | Promise<MockReply>;

const answerOk: MockHandler = () => ({ json: { ok: true } });

/** An outside service on loopback, which records what it is sent and answers as the test says. */
export class MockEndpoint {
  readonly requests: MockRequest[] = [];
  private handler = answerOk;
  private readonly server = createServer((incoming, outgoing) => {
    this.answer(incoming, outgoing).catch((error: unknown) => outgoing.writeHead(500).end(String(error)));
  });

  static async start(): Promise<MockEndpoint> {
    const endpoint = new MockEndpoint();
    await once(endpoint.server.listen(0, '127.0.0.1'), 'listening');
    return endpoint;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  to(pathPrefix: string): MockRequest[] {
    return this.requests.filter((request) => request.path.startsWith(pathPrefix));
  }

  respond(handler: MockHandler): void {
    this.handler = handler;
  }

  reset(): void {
    this.requests.length = 0;
    this.handler = answerOk;
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  private async answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const request = await readRequest(incoming);
    this.requests.push(request);
    const reply = await this.handler(request);
    if (reply === 'drop') {
      outgoing.destroy();
      return;
    }
    const isJson = reply.json !== undefined;
    outgoing.setHeader('content-type', isJson ? 'application/json' : 'text/plain; charset=utf-8');
    outgoing.writeHead(reply.status ?? 200, reply.headers);
    outgoing.end(isJson ? JSON.stringify(reply.json) : reply.text);
  }
}

async function readRequest(incoming: IncomingMessage): Promise<MockRequest> {
  const [path = '', ...query] = (incoming.url ?? '').split('?');
  const body = await readText(incoming);
  return {
    method: incoming.method ?? '',
    path,
    query: Object.fromEntries(new URLSearchParams(query.join('?'))),
    headers: incoming.headers,
    body,
    json: body && incoming.headers['content-type']?.includes('json') ? JSON.parse(body) : undefined,
  };
}
