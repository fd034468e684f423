import type { Operation, OperationKind } from './operation.entity.js';
import { RETRYABLE_KINDS, type Action } from './operation.schema.js';

/** The other kinds hide a customer or money that waits, and close only when that is dealt with. */
export const DISMISSIBLE_KINDS: OperationKind[] = [
  'model_outage',
  'broken_credentials',
  'unexpected_payment',
  'failed_errand',
  'unconfirmed_reply',
  ...RETRYABLE_KINDS,
];

const post = (path: string): Action => ({ method: 'POST', path });
const dismissal = ({ id }: Operation): Action => post(`/v1/operations/${id}/dismiss`);

const SAFE_ACTIONS: Record<OperationKind, (item: Operation) => Action> = {
  failed_reply: ({ subject }) => post(`/v1/replies/${subject}/retry`),
  // The customer may have it, so a retry is for someone who has looked.
  unconfirmed_reply: ({ conversation_id }) => ({
    method: 'GET',
    path: `/v1/conversations/${conversation_id}/messages`,
  }),
  failed_notification: ({ subject }) => post(`/v1/notifications/${subject}/retry`),
  unknown_outcome: ({ subject }) => post(`/v1/executions/${subject}/settle`),
  // Neither verdict is safe unseen.
  ageing_approval: ({ subject }) => ({ method: 'GET', path: `/v1/approvals/${subject}` }),
  waiting_for_person: ({ subject }) => post(`/v1/conversations/${subject}/replies`),
  model_outage: dismissal,
  broken_credentials: dismissal,
  held_tool: ({ source }) => ({ method: 'GET', path: `/v1/mcp-servers/${source}/tools` }),
  // A refund is made in Stripe, where we do not see it.
  unexpected_payment: dismissal,
  failed_errand: dismissal,
};

export function actionsFor(item: Operation): {
  action: Action;
  dismiss: Action | null;
  retryGroup: Action | null;
} {
  const { kind, source, reason } = item;
  const group = new URLSearchParams({ kind, source, reason }).toString();
  return {
    action: SAFE_ACTIONS[kind](item),
    dismiss: DISMISSIBLE_KINDS.includes(kind) ? dismissal(item) : null,
    retryGroup: RETRYABLE_KINDS.some((each) => each === kind) ? post(`/v1/operations/retry?${group}`) : null,
  };
}
