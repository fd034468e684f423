import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { nestsDeeperThan } from '../json.js';
import { Problem } from './problem.js';

export const MAX_BODY_BYTES = 1024 * 1024;
const MAX_NESTING = 32;

/** The route's JSON body stays the `Buffer` that was sent, so that a signature over it can be checked. */
export const TakesRawBody = (maxBytes = MAX_BODY_BYTES): MethodDecorator =>
  RouteConfig({ rawBody: maxBytes });

/** Takes JSON bodies only. An empty one counts as none, since clients send the header on every POST. */
export function acceptJsonBodies(fastify: FastifyInstance): void {
  const parse = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeAllContentTypeParsers();
  fastify.addHook('onRoute', (route) => {
    if (route.config && 'rawBody' in route.config) route.bodyLimit = Number(route.config.rawBody);
  });
  fastify.addContentTypeParser<Buffer>(
    ['application/json', 'application/merge-patch+json'],
    { parseAs: 'buffer' },
    (request, bytes, done) => {
      if ('rawBody' in request.routeOptions.config) return done(null, bytes);
      if (bytes.length === 0) return done(null, undefined);
      void parse(request, bytes.toString(), (error, body: unknown) => {
        if (error) return done(Problem.invalid({ field: 'body', message: 'is not valid JSON' }));
        const [field] =
          Object.entries(body ?? {}).find(([, value]) => nestsDeeperThan(MAX_NESTING - 1, value)) ?? [];
        if (field === undefined) return done(null, body);
        done(Problem.invalid({ field, message: `nests deeper than ${MAX_NESTING} levels` }));
      });
    },
  );
}
