import { STATUS_CODES } from 'node:http';
import type { Effect, ToolCall, ToolOutcome } from '../../executions/tool.js';
import { isRecord } from '../../platform/json.js';
import { cut, parseBody } from '../../platform/outbound/answer-text.js';
import { type Answer, classify, type OutboundResult } from '../../platform/outbound/outbound-result.js';
import { templateContext } from './template-context.js';
import { joinParts, type Template } from './template.js';

const MAX_HISTORY_CHARACTERS = 100_000;
const BROKE_OFF = '\n[Cut: the rest of the response was not received.]';

const UNANSWERED: Record<Exclude<OutboundResult, Answer>['code'], string> = {
  blocked_url: "The request was not sent: the tool's address is not allowed. Trying again will not help.",
  invalid_request: 'The request was not sent: it is not valid HTTP. Trying again will not help.',
  unreachable: 'The request was not sent: the service could not be reached.',
  timeout: 'The service did not answer in time.',
  connection_lost: 'The connection was lost before the service answered.',
};

export interface Wording {
  effect: Effect;
  template?: Template;
  maxCharacters: number;
}

/** Words a result, whose secrets are already scrubbed, for the model and for history. */
export function toOutcome(result: OutboundResult, call: ToolCall, wording: Wording): ToolOutcome {
  const verdict = classify(result, wording.effect);
  const isOpen = verdict.kind === 'in_doubt' && wording.effect === 'write';
  const doubt = isOpen ? ' The action may or may not have been carried out.' : '';
  if (result.kind !== 'answered') return { ...verdict, text: UNANSWERED[result.code] + doubt };

  const text =
    verdict.kind === 'succeeded'
      ? describeSuccess(result, call, wording.template)
      : `${describeFailure(result.status)}${doubt} Response: ${bodyOf(result) || '(empty)'}`;
  const fitsHistory = result.text.length <= MAX_HISTORY_CHARACTERS && !result.truncated;
  const body = fitsHistory ? parseBody(result.text) : cut(bodyOf(result), MAX_HISTORY_CHARACTERS);
  return { ...verdict, text: cut(text, wording.maxCharacters), response: { status: result.status, body } };
}

function describeSuccess(answer: Answer, call: ToolCall, template: Template | undefined): string {
  const succeeded = `The request succeeded (HTTP ${answer.status})`;
  if (!template) return bodyOf(answer) || `${succeeded} and the response is empty.`;
  // The body is no fallback: a template may be there to keep fields from the model.
  return summarise(answer, call, template) || `${succeeded}, but the tool's response template gave no text.`;
}

function summarise(answer: Answer, call: ToolCall, template: Template): string | undefined {
  if (answer.truncated) return undefined;
  const response = parseBody(answer.text);
  const fields = isRecord(response) ? response : {};
  try {
    const scope = { ...call.arguments, ...fields, response, context: templateContext(call.context) };
    return joinParts(template.render(scope)).trim();
  } catch {
    return undefined;
  }
}

function describeFailure(status: number): string {
  const label = `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  if (status < 400) return `The service answered with a redirect (${label}), which is not followed.`;
  if (status === 429) return `The service is too busy for now (${label}).`;
  if (status < 500) return `The service refused the request (${label}).`;
  return `The service had a problem of its own (${label}), which says nothing about the arguments.`;
}

function bodyOf({ text, truncated }: Answer): string {
  if (truncated) return text + BROKE_OFF;
  return text.trim() === '' ? '' : text;
}
