import type { Json } from '../api.js';
import type { MockEndpoint, MockReply, MockRequest } from '../mock-endpoint.js';

export const ORDER_SCHEMA = { type: 'object', properties: { order_id: { type: 'string' } } };

export const listed = (name: string, fields: object = {}) => ({
  name,
  description: `Does ${name}`,
  inputSchema: ORDER_SCHEMA,
  ...fields,
});

export const answer = (id: unknown, result: object): MockReply => ({ json: { jsonrpc: '2.0', id, result } });
export const textResult = (text: string) => ({ content: [{ type: 'text', text }] });

/** An MCP server written by hand, so that it can misbehave as none built on the SDK would. It lists two tools a page. */
export class PlainServer {
  tools: object[] = [listed('refund')];
  onCall: (id: number, request: MockRequest) => MockReply = (id) => answer(id, textResult('Done.'));
  /** Answers any request in the server's place. */
  intercept?: (request: MockRequest) => MockReply | undefined;
  readonly sessions = new Set<string>();
  readonly url: string;

  constructor(private readonly endpoint: MockEndpoint) {
    this.url = `${endpoint.url}/mcp`;
    endpoint.respond((request) => this.intercept?.(request) ?? this.#serve(request));
  }

  received(method: string) {
    return this.endpoint.requests.filter(({ json }) => (json as Json)?.method === method);
  }

  #serve(request: MockRequest): MockReply {
    const { id, method, params } = request.json as Json;
    if (method === 'initialize') {
      const session = `session-${this.received(method).length}`;
      this.sessions.add(session);
      const result = {
        protocolVersion: '2025-11-25',
        capabilities: { tools: {} },
        serverInfo: { name: 'plain', version: '1' },
      };
      return { json: { jsonrpc: '2.0', id, result }, headers: { 'mcp-session-id': session } };
    }
    const session = request.headers['mcp-session-id'];
    if (!this.sessions.has(String(session))) return { status: session ? 404 : 400 };
    if (method === 'tools/call') return this.onCall(id, request);
    if (method !== 'tools/list') return { status: 202 };
    const from = Number(params?.cursor ?? 0);
    const nextCursor = from + 2 < this.tools.length ? String(from + 2) : undefined;
    return answer(id, { tools: this.tools.slice(from, from + 2), nextCursor });
  }
}
