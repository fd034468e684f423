import type { Refusal, ToolOutcome } from '../../executions/tool.js';
import type { Verdict } from '../../platform/outbound/outbound-result.js';

export const EMAIL_NOT_CONFIGURED: Refusal = {
  code: 'email_not_configured',
  text: 'Not done: this needs email, and the operator has not set SMTP_URL. Offer the customer another way.',
};

const FAILURES = {
  failed: 'Not done: the mail server refused the email.',
  not_sent: 'Not done: the mail server is not taking email at the moment.',
  in_doubt: 'The mail server did not confirm the email.',
};

export function mailOutcome(verdict: Verdict, success: string): ToolOutcome {
  return { ...verdict, text: verdict.kind === 'succeeded' ? success : FAILURES[verdict.kind] };
}
