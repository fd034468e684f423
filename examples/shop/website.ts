import { createHmac, timingSafeEqual } from 'node:crypto';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyPluginCallback } from 'fastify';
import { page, securityPolicy, STYLES } from './page.js';
import { SHOP_AGENT } from './project.js';

const COOKIE = 'shop_chat';

export interface Countersign {
  url: string;
  /** A `service` key. It never leaves this server. */
  key: string;
}

function post({ url, key }: Countersign, path: string, body: object = {}): Promise<Response> {
  return fetch(`${url}/v1/${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
}

async function answerOf<Answer>(response: Response): Promise<Answer> {
  if (!response.ok) throw new Error(`Countersign answered ${response.status}`);
  return (await response.json()) as Answer;
}

/** Whoever names a conversation here gets to read it, so the cookie is signed. A real site would use its session. */
const signed = (id: string, { key }: Countersign): string =>
  `${id}.${createHmac('sha256', key).update(id).digest('base64url')}`;

function conversationIn(cookie: string, countersign: Countersign): string | undefined {
  const [id = ''] = cookie.split('.');
  const [given, expected] = [Buffer.from(cookie), Buffer.from(signed(id, countersign))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? id : undefined;
}

/** A token for the visitor's conversation, or for a new one if they have none or it has been erased. */
async function tokenFor(countersign: Countersign, knownId?: string): Promise<{ conversation_id: string }> {
  if (knownId) {
    const response = await post(countersign, `conversations/${knownId}/token`);
    if (response.status !== 404) return answerOf(response);
  }
  // For someone who has signed in, a site adds `customer: { external_id, email, verified: true }`.
  const { id } = await answerOf<{ id: string }>(
    await post(countersign, 'conversations', { agent: SHOP_AGENT.slug }),
  );
  return answerOf(await post(countersign, `conversations/${id}/token`));
}

/** The shop's page, and the one endpoint that the chat widget asks of a site. */
export const website: FastifyPluginCallback<{ countersign: Promise<Countersign> }> = (
  server,
  options,
  done,
) => {
  server.get('/', async (_request, reply) => {
    const { url } = await options.countersign;
    return reply.type('text/html').header('content-security-policy', securityPolicy(url)).send(page(url));
  });

  server.get('/shop.css', (_request, reply) => reply.type('text/css').send(STYLES));

  server.post('/chat-session', async ({ headers }, reply) => {
    if (headers.origin !== `http://${String(headers.host)}`)
      return reply.code(403).send({ error: "Only the shop's own pages may ask." });
    const countersign = await options.countersign;
    const knownId = conversationIn(parseCookie(headers.cookie ?? '')[COOKIE] ?? '', countersign);
    const session = await tokenFor(countersign, knownId);
    const value = signed(session.conversation_id, countersign);
    return reply
      .header('set-cookie', stringifySetCookie({ name: COOKIE, value, httpOnly: true, sameSite: 'strict' }))
      .header('cache-control', 'no-store')
      .send(session);
  });
  done();
};
