import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const BUILT = join(import.meta.dirname, '../../console');
/** Stands in the built page wherever the nonce belongs. */
const NONCE_PLACEHOLDER = '__NONCE__';

/** The nonce is for the styles that the component library adds. It lets no script run. */
const contentSecurityPolicy = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');

/** Serves the built console. Every path but an asset's gets the one page, which routes in the browser. */
export async function serveConsole(fastify: FastifyInstance): Promise<void> {
  await fastify.register(fastifyStatic, {
    root: join(BUILT, 'assets'),
    prefix: '/console/assets/',
    decorateReply: false,
    // An asset's name holds its hash.
    immutable: true,
    maxAge: '1y',
  });
  fastify.get('/console', (_request, reply) => reply.redirect('/console/'));
  fastify.get('/console/*', async (_request, reply) => {
    const nonce = randomBytes(16).toString('base64');
    const page = await readFile(join(BUILT, 'index.html'), 'utf8');
    return reply
      .type('text/html; charset=utf-8')
      .headers({
        'content-security-policy': contentSecurityPolicy(nonce),
        'cache-control': 'no-store',
        'referrer-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
      })
      .send(page.replaceAll(NONCE_PLACEHOLDER, nonce));
  });
}
