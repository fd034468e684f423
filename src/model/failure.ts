import { APIError } from 'openai';
import { errors } from 'undici';
import type { ModelAnswer } from './model.js';

export type Failure = Extract<ModelAnswer, { code: string }>;

/** Carries a code and nothing else, since a provider's own message can quote the prompt or the key. */
export class ModelError extends Error {
  constructor(
    readonly kind: Failure['kind'],
    readonly code: string,
  ) {
    super(`The model request failed: ${code}`);
  }
}

export const CONTEXT_LENGTH = 'context_length';

const TOO_LONG =
  /context[ _](length|window|size)|(prompt|input) is too long|input token count|maximum (prompt|model) length|reduce the length|request too large/i;
const FILTERED = /content[_ ](filter|policy|management)|invalid_prompt|flagged/i;

/** What the provider said about a failure. It is for matching only, and must reach no log. */
export function complaintOf(error: unknown): string {
  return error instanceof APIError ? `${String(error.code)} ${error.message.slice(0, 2000)}` : '';
}

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const retryAfter = headers?.get('retry-after') ?? '';
  const readings = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    Number.parseFloat(retryAfter) * 1000,
    Date.parse(retryAfter) - Date.now(),
  ];
  const wait = readings.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, Math.ceil(wait));
}

function fromStatus(status: number, complaint: string): Failure {
  if (status === 413 || TOO_LONG.test(complaint)) return { kind: 'rejected', code: CONTEXT_LENGTH };
  if (FILTERED.test(complaint)) return { kind: 'rejected', code: 'content_filter' };
  // Groq checks the model's calls itself, and reports a malformed one as a bad request.
  if (complaint.startsWith('tool_use_failed')) return { kind: 'unusable', code: 'malformed_call' };
  // Gemini answers a wrong key with a 400.
  if (status === 401 || status === 403 || (status === 400 && /api[ _]key/i.test(complaint))) {
    return { kind: 'unavailable', code: 'credentials' };
  }
  if (status === 402 || complaint.startsWith('insufficient_quota')) {
    return { kind: 'unavailable', code: 'quota' };
  }
  if (status === 429) return { kind: 'unavailable', code: 'rate_limited' };
  if (status === 404 && /model|deployment/i.test(complaint)) {
    return { kind: 'rejected', code: 'model_not_found' };
  }
  const ourFault = status >= 400 && status < 500 && ![404, 408, 409, 424, 425, 499].includes(status);
  return { kind: ourFault ? 'rejected' : 'unavailable', code: `http_${status}` };
}

/** Sorts whatever a request threw by what may help. */
export function failureOf(error: unknown): Failure {
  if (error instanceof ModelError) return { kind: error.kind, code: error.code };
  if (error instanceof errors.ResponseExceededMaxSizeError) return { kind: 'unusable', code: 'too_large' };
  if (!(error instanceof APIError)) return { kind: 'unavailable', code: 'connection' };
  const { status, headers } = error as APIError;
  if (status === undefined) return { kind: 'unavailable', code: 'connection' };
  const failure = fromStatus(status, complaintOf(error));
  return failure.kind === 'unavailable' ? { ...failure, retryAfterMs: retryAfterMs(headers) } : failure;
}
