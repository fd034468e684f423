import type { CallToolResult, Client, FetchLike, Tool, Transport } from '@modelcontextprotocol/client';
import { z } from 'zod';
import type { Arguments, JsonSchema } from '../executions/tool.js';
import {
  beforeSending,
  failureIn,
  failureOf,
  McpError,
  unanswered,
  UNCLEAR,
  type Failure,
} from './failure.js';
import { loadLibrary, type Library } from './library.js';

export const SESSION_EXPIRED: Failure = {
  kind: 'not_sent',
  code: 'session_expired',
  text: 'The MCP server no longer knows the session.',
};

/** Errors that turn a request away unread. After any other, such as an internal error, the tool may have run. */
const REFUSING_CODES = [-32700, -32600, -32601, -32602, -32020, -32021, -32022, -32042];
/** Ours, and outside the range that JSON-RPC reserves. */
const STREAM_ENDED = -39000;

/** Looser than the library's own, so that one malformed tool does not take the others with it. */
const pageSchema = z.object({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });
export type ToolPage = z.output<typeof pageSchema>;

/** One connection to a server, shared by concurrent calls. It sends each request once, and throws only `McpError`. */
export class Session {
  private constructor(
    private readonly library: Library,
    private readonly client: Client,
    private readonly transport: Transport,
    private readonly timeout: number,
  ) {}

  static async open(url: string, fetch: FetchLike, timeoutMs: number): Promise<Session> {
    const library = await loadLibrary();
    const client = new library.Client(
      { name: 'countersign', version: '1' },
      // Answering a request for input would send the call again.
      { versionNegotiation: { mode: 'auto' }, inputRequired: { autoFulfill: false } },
    );
    const session = new Session(library, client, transportTo(library, url, fetch, timeoutMs), timeoutMs);
    await client.connect(session.transport, { timeout: timeoutMs }).catch((error: unknown) => {
      throw beforeSending(session.judge(error));
    });
    return session;
  }

  listTools(cursor: string | undefined, timeout: number): Promise<ToolPage> {
    const request = { method: 'tools/list', params: { cursor } };
    return this.judged(this.client.request(request, pageSchema, { timeout }));
  }

  callTool(name: string, args: Arguments, inputSchema: JsonSchema): Promise<CallToolResult> {
    // Given a definition, the library neither looks for a newer one nor calls again with it.
    const toolDefinition = { name, inputSchema } as Tool;
    return this.judged(
      this.client.callTool({ name, arguments: args }, { toolDefinition, timeout: this.timeout }),
    );
  }

  private judged<Result>(request: Promise<Result>): Promise<Result> {
    return request.catch((error: unknown) => {
      throw new McpError(this.judge(error));
    });
  }

  private judge(error: unknown): Failure {
    const { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } = this.library;
    if (error instanceof SdkHttpError) {
      const { status } = error;
      const text = typeof error.data.text === 'string' ? error.data.text : '';
      // The specification says 404. The official servers say 400.
      const lostSession = status === 404 || (status === 400 && /session|not initialized/i.test(text));
      if (lostSession && this.transport.sessionId) return SESSION_EXPIRED;
      return failureOf({ kind: 'answered', status, headers: {}, text, truncated: false });
    }
    if (error instanceof ProtocolError) {
      if (error.code === STREAM_ENDED) return unanswered('connection_lost');
      const kind = REFUSING_CODES.includes(error.code) ? 'failed' : 'in_doubt';
      return {
        kind,
        code: 'mcp_error',
        text: `The MCP server reported error ${error.code}: ${error.message}`,
      };
    }
    if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) return unanswered('timeout');
    return failureIn(error) ?? UNCLEAR;
  }
}

function transportTo(library: Library, url: string, fetch: FetchLike, timeoutMs: number): Transport {
  const transport = new library.StreamableHTTPClientTransport(new URL(url), {
    // No stream is held open for the server's own messages. A GET that resumes an answer repeats no call.
    fetch: (target, init) =>
      init?.method === 'GET' && !new Headers(init.headers).has('last-event-id')
        ? Promise.resolve(new Response(null, { status: 405 }))
        : fetch(target, init),
  });
  const send = transport.send.bind(transport);
  // Left alone, a request whose stream ends without an answer would wait out its timeout.
  transport.send = (message, options) => {
    if (!library.isJSONRPCRequest(message)) return send(message, options);
    const error = { code: STREAM_ENDED, message: 'The stream ended' };
    const onRequestStreamEnd = (): void => transport.onmessage?.({ jsonrpc: '2.0', id: message.id, error });
    // And a stream that can be resumed would be resumed for ever.
    const requestSignal = AbortSignal.timeout(Math.ceil(timeoutMs));
    return send(message, { ...options, onRequestStreamEnd, requestSignal });
  };
  return transport;
}
