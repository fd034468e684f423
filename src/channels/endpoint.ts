import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { Problem } from '../platform/http/problem.js';
import type { OutboundClient } from '../platform/outbound/outbound-client.js';

/** Marks a secret as base64, in Standard Webhooks. Any other secret is its own bytes. */
export const SECRET_PREFIX = 'whsec_';

const isUsable = (secret: string): boolean =>
  !secret.startsWith(SECRET_PREFIX) ||
  z.base64().min(1).safeParse(secret.slice(SECRET_PREFIX.length)).success;

/** Somewhere that gets signed POSTs: a webhook channel, an event subscription or a handoff URL. */
export const endpointSchema = z.strictObject({
  url: z.string().max(2000),
  secret: z
    .string()
    .min(1)
    .max(200)
    .refine(isUsable, `must be base64 after "${SECRET_PREFIX}"`)
    .optional()
    .describe('Write-only. Without one, a secret is generated and shown once'),
});
export type Endpoint = z.output<typeof endpointSchema>;

export const DEFAULT_MAX_ATTEMPTS = 12;
export const maxAttemptsSchema = z.int().min(1).max(100).default(DEFAULT_MAX_ATTEMPTS);

/** Whoever knows the path of a Slack webhook can post to it. */
const SLACK_ORIGIN = 'https://hooks.slack.com';
const HIDDEN_SLACK_URL = `${SLACK_ORIGIN}/[hidden]`;

const isSlack = (url = ''): boolean => URL.parse(url)?.origin === SLACK_ORIGIN;

export function hideSecret({ secret, ...shown }: Partial<Endpoint>): object {
  return isSlack(shown.url) ? { ...shown, url: HIDDEN_SLACK_URL } : shown;
}

/** A signing secret is never sent, so it is safe to keep when the URL changes. */
export function keepSecret<Value extends Partial<Endpoint>>(
  next: Value,
  previous: Partial<Endpoint> = {},
): Value {
  const { secret, url } = previous;
  return {
    ...(secret && { secret }),
    ...next,
    ...(next.url === HIDDEN_SLACK_URL && isSlack(url) && { url }),
  };
}

export function generateSecret({ secret }: Partial<Endpoint>): { secret: string } | undefined {
  return secret ? undefined : { secret: SECRET_PREFIX + randomBytes(32).toString('base64') };
}

export function refuseBlockedUrl(outbound: OutboundClient, field: string, url: string | undefined): void {
  if (url === undefined) return;
  const message = url === HIDDEN_SLACK_URL ? 'is a placeholder: give the whole URL' : outbound.checkUrl(url);
  if (message) throw Problem.invalid({ field, message });
}
