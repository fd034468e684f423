import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../platform/http/problem.js';

const COOKIE = 'countersign_session';
const CONSOLE_HEADER = 'X-Countersign-Console';

/** What a session's token is stored as. The space keeps it from ever passing as a bearer key. */
export const asSecret = (token: string): string => `session ${token}`;

/**
 * A page of another origin can add a header only if CORS lets it, so the header proves where a request began.
 * SameSite alone would let in other ports and sibling subdomains.
 */
export function refuseOtherOrigins({ headers }: FastifyRequest): void {
  const site = headers['sec-fetch-site'] ?? 'same-origin';
  if (headers[CONSOLE_HEADER.toLowerCase()] && site === 'same-origin') return;
  throw new Problem(
    403,
    'cross_site_request',
    `A session works only from the console's origin, with the header "${CONSOLE_HEADER}: 1".`,
  );
}

export function sessionSecret(request: FastifyRequest): string | undefined {
  const token = parseCookie(request.headers.cookie ?? '')[COOKIE];
  if (!token) return undefined;
  refuseOtherOrigins(request);
  return asSecret(token);
}

/** The `Set-Cookie` header. Behind a proxy, only the browser's `Origin` tells that it used HTTPS. */
export function sessionCookie({ headers }: FastifyRequest, token: string, maxAge: number): string {
  return stringifySetCookie({
    name: COOKIE,
    value: token,
    maxAge,
    path: '/v1',
    httpOnly: true,
    sameSite: 'strict',
    secure: headers.origin?.startsWith('https:'),
  });
}
