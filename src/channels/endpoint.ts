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

type Signed = Pick<Endpoint, 'secret'>;

export function hideSecret<Value extends Signed>({ secret, ...shown }: Value): Omit<Value, 'secret'> {
  return shown;
}

/** A signing secret is never sent, so it is safe to keep when the URL changes. */
export function keepSecret<Value extends Signed>(next: Value, previous: Signed | undefined): Value {
  return next.secret || !previous?.secret ? next : { ...next, secret: previous.secret };
}

export function generateSecret({ secret }: Signed): Signed | undefined {
  return secret ? undefined : { secret: SECRET_PREFIX + randomBytes(32).toString('base64') };
}

export function refuseBlockedUrl(outbound: OutboundClient, field: string, url: string | undefined): void {
  const message = url === undefined ? undefined : outbound.checkUrl(url);
  if (message) throw Problem.invalid({ field, message });
}
