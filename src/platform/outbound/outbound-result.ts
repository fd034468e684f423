import type { IncomingHttpHeaders } from 'node:http';

export interface Answer {
  kind: 'answered';
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
  /** The body passed the size limit or broke off. The status stands either way. */
  truncated: boolean;
}

export type OutboundResult =
  | Answer
  /** No byte of the request was written. `blocked_url` is the guard's refusal. */
  | { kind: 'not_sent'; code: 'blocked_url' | 'invalid_request' | 'unreachable' }
  | { kind: 'in_doubt'; code: 'timeout' | 'connection_lost' };

/** `code` is the result's own, or `http_<status>`. Only `not_sent` is safe to try again without a key. */
export type Verdict =
  | { kind: 'succeeded' }
  | { kind: 'failed'; code: string }
  | { kind: 'not_sent'; code: string; retryAfterMs?: number }
  | { kind: 'in_doubt'; code: string };

/** These redirects ask for the same request elsewhere. Any other may be how a server reports a finished write. */
const REPEAT_ELSEWHERE = [307, 308];

/** What a result says about whether the receiver acted. */
export function classify(result: OutboundResult, effect: 'read' | 'write' = 'write'): Verdict {
  if (result.kind === 'in_doubt') return result;
  if (result.kind === 'not_sent') {
    return result.code === 'unreachable' ? result : { kind: 'failed', code: result.code };
  }
  const { status, headers } = result;
  const code = `http_${status}`;
  if (status < 300) return { kind: 'succeeded' };
  if (status === 429) return { kind: 'not_sent', code, retryAfterMs: delayMs(headers['retry-after']) };
  const mayHaveActed =
    status < 400 ? effect === 'write' && !REPEAT_ELSEWHERE.includes(status) : status >= 500;
  return { kind: mayHaveActed ? 'in_doubt' : 'failed', code };
}

/** Retry-After is a number of seconds or an HTTP date. */
export function delayMs(retryAfter = ''): number | undefined {
  const delay = /^\d+(\.\d+)?$/.test(retryAfter)
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter) - Date.now();
  return Number.isFinite(delay) ? Math.max(0, Math.ceil(delay)) : undefined;
}
