import { lastingFailure, type SendFailure } from '../../delivery/send-result.js';
import type { GraphError } from '../sends.js';

export const WINDOW_CLOSED = 'window_closed';
/** Too many messages to one WhatsApp user. */
export const RECIPIENT_THROTTLED = 'recipient_throttled';

/** Meta did not send the message. */
export type Refusal = SendFailure;

const passing = (code: string): Refusal => ({ kind: 'failed', code, retryable: true });

const REFUSALS: [codes: number[], refusal: Refusal][] = [
  [[4, 17, 32, 613, 80006, 80007, 130429], passing('throttled')],
  [[131056], passing(RECIPIENT_THROTTLED)],
  [[131000, 131016, 131057], passing('temporarily_unavailable')],
  [[190], { ...passing('token_expired'), badCredentials: true }],
  [[131047], passing(WINDOW_CLOSED)],
  [[131048], lastingFailure('spam_limit')],
  [[368], lastingFailure('policy_block')],
  [[551, 131026], lastingFailure('undeliverable')],
];

/** Without one of these, code 10 means that a permission is missing. */
const WINDOW_SUBCODES = [2018278, 2534022];

function known({ code, error_subcode = 0 }: GraphError): Refusal | undefined {
  if (code === 10 && WINDOW_SUBCODES.includes(error_subcode)) return passing(WINDOW_CLOSED);
  if (code === 10) return { ...lastingFailure('missing_permission'), badCredentials: true };
  return REFUSALS.find(([codes]) => codes.includes(code))?.[1];
}

export function isKnownError(error: GraphError): boolean {
  return known(error) !== undefined;
}

export function refusalFor(error: GraphError | null): Refusal {
  return error ? (known(error) ?? lastingFailure(`meta_${error.code}`)) : lastingFailure('undeliverable');
}
