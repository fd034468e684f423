import type { FastifyInstance, FastifyRequest } from 'fastify';
import { log } from '../log.js';
import { requestSeconds } from './metrics.js';
import { requestTrace, tracer } from './tracing.js';

/** The route's pattern, never the URL: a query can name a customer. */
const routeOf = (request: FastifyRequest): string => request.routeOptions.url ?? 'unknown';

export function observeRequests(fastify: FastifyInstance): void {
  fastify.addHook('onResponse', (request, reply, done) => {
    const labels = { method: request.method, route: routeOf(request), status: reply.statusCode };
    requestSeconds.observe(labels, reply.elapsedTime / 1000);
    log.debug({ ...labels, duration_ms: Math.round(reply.elapsedTime) }, 'request');
    done();
  });

  const spans = tracer;
  if (!spans) return;
  fastify.addHook('preHandler', (request, reply, done) => {
    const [route, { method, headers }] = [routeOf(request), request];
    const span = spans.start(`${method} ${route}`, 'server', headers.traceparent?.toString());
    reply.raw.once('close', () => {
      const status = reply.statusCode;
      span.end(
        { 'http.request.method': method, 'http.route': route, 'http.response.status_code': status },
        status >= 500,
      );
    });
    requestTrace.run(span.traceParent, done);
  });
}
