import type { FastifyCorsOptions } from '@fastify/cors';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ConversationStore } from '../conversations/conversation-store.js';
import { Problem } from '../platform/http/problem.js';
import { isUuid } from '../platform/http/validation.js';

/** A preflight carries no token and matches no route, so its path is all that tells whose it is. */
const BROWSER_ROUTE = /^\/v1\/conversations\/([^/]+)\/(?:messages|events)(?:\?|$)/;

const NO_CORS: FastifyCorsOptions = { origin: false };
const CORS: FastifyCorsOptions = {
  origin: true,
  methods: ['GET', 'POST'],
  allowedHeaders: ['Authorization', 'Content-Type', 'Idempotency-Key', 'Last-Event-ID'],
  maxAge: 600,
};

export function originNotAllowed(origin: string): Problem {
  return new Problem(
    403,
    'origin_not_allowed',
    `The origin ${origin} is not among the allowed_origins of this conversation's project.`,
    { field: 'Origin' },
  );
}

/** Opens a conversation's messages and events, and nothing else, to pages on its project's allowed origins. */
@Injectable()
export class Origins {
  constructor(private readonly store: ConversationStore) {}

  async corsFor({ method, url, headers: { origin } }: FastifyRequest): Promise<FastifyCorsOptions> {
    if (origin === undefined) return NO_CORS;
    const id = BROWSER_ROUTE.exec(url)?.[1];
    if (id === undefined) return NO_CORS;

    const conversation = isUuid(id) ? await this.store.find(id) : undefined;
    if (conversation?.project.settings.allowed_origins.includes(origin)) return CORS;
    if (method === 'OPTIONS') throw originNotAllowed(origin);
    // The console names its origin too, so only a request with a token is refused, once that has been read.
    return NO_CORS;
  }
}
