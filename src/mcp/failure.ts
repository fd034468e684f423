import type { ToolOutcome } from '../executions/tool.js';
import { refusesCredentials } from '../operations/credentials.js';
import { classify, type OutboundResult } from '../platform/outbound/outbound-result.js';

export type Failure = Exclude<ToolOutcome, { kind: 'succeeded' }>;

/** Carries a failure through the client library, which passes on whatever its `fetch` throws. */
export class McpError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.code);
  }
}

export const BAD_CREDENTIALS: Failure = {
  kind: 'failed',
  code: 'bad_credentials',
  text: "The MCP server needs a sign-in, or does not accept the business's credentials. The team has been alerted.",
};

export const UNCLEAR: Failure = {
  kind: 'in_doubt',
  code: 'unclear',
  text: 'The MCP server gave no clear answer.',
};

const UNANSWERED = {
  blocked_url: 'The request was not sent: its address is not allowed.',
  invalid_request: 'The request was not sent: it is not valid HTTP.',
  unreachable: 'The MCP server could not be reached.',
  timeout: 'The MCP server did not answer in time.',
  connection_lost: 'The connection was lost before the MCP server answered.',
};

export function unanswered(code: 'timeout' | 'connection_lost'): Failure {
  return { kind: 'in_doubt', code, text: UNANSWERED[code] };
}

/** A body is left out: it may echo a secret, and what a tool has to say does not come with an error status. */
export function failureOf(result: OutboundResult): Failure {
  const verdict = classify(result);
  if (verdict.kind === 'succeeded') return UNCLEAR;
  if (result.kind !== 'answered') return { ...verdict, text: UNANSWERED[result.code] };
  if (refusesCredentials(verdict.code, result.text)) return BAD_CREDENTIALS;
  const redirect = result.status < 400 ? ', a redirect, which is not followed' : '';
  return { ...verdict, text: `The MCP server answered with HTTP ${result.status}${redirect}.` };
}

/** The library wraps some errors in its own. */
export function failureIn(error: unknown): Failure | undefined {
  if (error instanceof McpError) return error.failure;
  return error instanceof Error ? failureIn(error.cause) : undefined;
}

/** When a step before the call ends in doubt, the call itself has provably not left. */
export function beforeSending(failure: Failure): McpError {
  return new McpError(failure.kind === 'in_doubt' ? { ...failure, kind: 'not_sent' } : failure);
}
