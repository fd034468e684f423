import { Webhook } from 'standardwebhooks';
import type { Json } from './api.js';
import type { MockRequest } from './mock-endpoint.js';

/** The payload, as a receiver reads it. Throws unless the signature is right. */
export function signedPayload(
  { body, headers }: MockRequest,
  secret: string,
  options?: { format: 'raw' },
): Json {
  return new Webhook(secret, options).verify(body, headers as Record<string, string>);
}
