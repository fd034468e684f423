import { Injectable } from '@nestjs/common';
import { SECRET_PREFIX, type Endpoint } from '../channels/endpoint.js';
import { refusesCredentials } from '../operations/credentials.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { delayMs, type OutboundResult } from '../platform/outbound/outbound-result.js';
import type { SendResult } from './send-result.js';

export const POST_TIMEOUT_MS = 15_000;

/** These turn down this very request. Any other status may be a deployment or an outage that passes. */
const FINAL_STATUSES = [400, 410, 413, 422];

/** Makes one POST, signed as Standard Webhooks. Receivers de-duplicate on `id`, so a doubtful one may be repeated. */
@Injectable()
export class SignedPoster {
  constructor(private readonly outbound: OutboundClient) {}

  async post({ url, secret = '' }: Endpoint, id: string, payload: object): Promise<SendResult> {
    const { Webhook } = await import('standardwebhooks');
    const signer = secret.startsWith(SECRET_PREFIX)
      ? new Webhook(secret)
      : new Webhook(Buffer.from(secret), { format: 'raw' });
    const body = JSON.stringify(payload);
    const now = new Date();
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': signer.sign(id, now, body),
    };
    return judge(
      await this.outbound.send({ method: 'POST', url, headers, body, timeoutMs: POST_TIMEOUT_MS }),
    );
  }
}

function judge(result: OutboundResult): SendResult {
  if (result.kind !== 'answered') {
    const retryable = result.kind === 'in_doubt' || result.code === 'unreachable';
    return { kind: 'failed', code: result.code, retryable };
  }
  const { status, headers, text } = result;
  if (status < 300) return { kind: 'sent' };
  const code = `http_${status}`;
  return {
    kind: 'failed',
    code,
    retryable: !FINAL_STATUSES.includes(status),
    retryAfterMs: delayMs(headers['retry-after']),
    badCredentials: refusesCredentials(code, text),
  };
}
