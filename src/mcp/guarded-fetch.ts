import type { IncomingHttpHeaders } from 'node:http';
import type { FetchLike } from '@modelcontextprotocol/client';
import type { OutboundClient, OutboundRequest } from '../platform/outbound/outbound-client.js';
import { failureOf, McpError } from './failure.js';

/** The library reads these refusals itself, to find a protocol version, a metadata document or an OAuth error. */
const isForLibrary = (status: number): boolean => status >= 400 && status < 500 && status !== 429;

/**
 * The only way out for the client library, so the outbound client's guard and caps cover every request.
 * A redirect is thrown, since the library would follow one that it saw.
 */
export function guardedFetch(outbound: OutboundClient, timeoutMs: number): FetchLike {
  return async (url, { method = 'GET', headers, body } = {}) =>
    send(outbound, {
      method,
      url: url.toString(),
      headers: Object.fromEntries(new Headers(headers)),
      body: body ? await new Response(body).text() : undefined,
      timeoutMs,
    });
}

/** An event stream is handed over as it arrives, because a server may keep it open after its answer. */
function send(outbound: OutboundClient, request: OutboundRequest): Promise<Response> {
  const { promise, resolve, reject } = Promise.withResolvers<Response>();
  let events: ReadableStreamDefaultController<Uint8Array> | undefined;
  outbound
    .send(request, {
      onHead(status, headers) {
        if (status !== 200 || !/^text\/event-stream/i.test(String(headers['content-type']))) return;
        const stream = new ReadableStream<Uint8Array>({
          start: (controller) => void (events = controller),
          cancel: () => (events = undefined),
        });
        resolve(toResponse(stream, status, headers));
      },
      onData: (chunk) => events?.enqueue(chunk),
    })
    .then((result) => {
      if (events) return events.close();
      if (result.kind !== 'answered' || (result.status >= 300 && !isForLibrary(result.status)))
        throw new McpError(failureOf(result));
      return resolve(toResponse(result.text || null, result.status, result.headers));
    })
    .catch(reject);
  return promise;
}

function toResponse(
  body: ReadableStream | string | null,
  status: number,
  headers: IncomingHttpHeaders,
): Response {
  // Node's own headers hold bytes and undici's hold decoded text, so anything but ASCII could be refused here.
  const pairs = Object.entries(headers).map(([name, value]) => [name, String(value).replace(/[^ -~]/g, '?')]);
  return new Response(body, { status, headers: pairs as [string, string][] });
}
