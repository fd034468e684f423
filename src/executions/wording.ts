/** What the model and the customer are told about a call. */
import type { ExecutionRequest } from './execution.entity.js';
import type { Ending, OpenStatus } from './lifecycle.js';

export const WAITING_RESULTS: Record<Exclude<OpenStatus, 'running'>, string> = {
  pending_approval:
    'Not done yet: approval is pending, and a person on the team will decide. Tell the customer so and keep helping. You will be told the outcome; do not call the tool again for this.',
  queued:
    'Not finished yet: the request is still being processed. Tell the customer so and keep helping. You will be told the outcome; do not call the tool again for this.',
};

export const INTERNAL_PENDING_RESULT =
  'Not done yet: approval is pending. Do not mention it to the customer, and do not call the tool again for this.';

export const UNKNOWN_RESULT =
  'The outcome is unknown: the request was sent, but no clear answer came back. A person on the team will check. Tell the customer that it is being checked, without saying that it worked or that it did not. Do not call the tool again for this.';

export function duplicateResult(status: string): string {
  const state = {
    pending_approval: 'is waiting for approval',
    unknown: 'has an unknown outcome, which a person is checking',
  };
  const known: Record<string, string | undefined> = state;
  return `Not sent again: the same request was made before and ${known[status] ?? 'is being processed'}. Tell the customer so.`;
}

const ENDINGS: Record<Ending, { forModel: string; forCustomer: string }> = {
  succeeded: { forModel: 'has succeeded', forCustomer: 'has been completed' },
  failed: { forModel: 'has failed', forCustomer: 'could not be completed' },
  unknown: {
    forModel:
      'was sent, but its outcome is unknown and a person will check. Do not say that it worked or that it did not',
    forCustomer: "was sent, but we have no confirmation yet. Our team is checking, and we'll let you know",
  },
  blocked: {
    forModel: 'was blocked by a rule and was not carried out',
    forCustomer: 'could not be carried out',
  },
  denied: { forModel: 'was denied by a person and was not carried out', forCustomer: 'was not approved' },
  expired: {
    forModel: 'has expired and was not carried out',
    forCustomer: 'expired before it could be carried out',
  },
  withdrawn: { forModel: 'was withdrawn and was not carried out', forCustomer: 'was withdrawn' },
  stale: {
    forModel:
      'went stale and was not carried out, because its details changed while it waited. It can be requested again',
    forCustomer:
      'was not carried out, because its details changed while it waited. Please ask again if you still want it',
  },
};

/** For a call that ended after its turn. The arguments tell two calls of one tool apart. */
export function describeOutcome(
  tool: string,
  request: ExecutionRequest,
  ending: Ending,
  result: string | undefined,
): { text: string; data: string; plainWords: string } {
  const { forModel, forCustomer } = ENDINGS[ending];
  // What an approver wrote on approving assumes that the action then works.
  const message = ending === 'succeeded' || ending === 'denied' ? request.customerMessage : undefined;
  const data = [
    `Arguments: ${JSON.stringify(request.arguments)}`,
    result && `Result: ${result}`,
    message && `Message for the customer: ${message}`,
  ];
  return {
    text: `Your earlier ${tool} call ${forModel}. Tell the customer in one short message.`,
    data: data.filter(Boolean).join('\n'),
    plainWords: [`Your request "${request.prepared?.summary ?? request.title}" ${forCustomer}.`, message]
      .filter(Boolean)
      .join(' '),
  };
}

/** The tool's answer, out of the `data` that `describeOutcome` wrote. */
export function resultIn(data = ''): string | undefined {
  return /^Arguments: [^\n]*\nResult: ([^]*?)(?:\nMessage for the customer: [^]*)?$/.exec(data)?.[1];
}
