import type { ReactNode } from 'react';
import type { Schemas } from '../api/client.js';
import { Facts } from '../ui/facts.js';
import { Notice } from '../ui/states.js';
import { Time, useNow } from '../ui/time.js';

interface Props {
  approval: Schemas['Approval'];
}

const SOON_MS = 3_600_000;

export function Warnings({ approval }: Props): ReactNode {
  const {
    possible_duplicate,
    expires_at,
    required_approvers,
    approved_by: [first],
  } = approval;
  const now = useNow();
  return (
    <>
      {possible_duplicate && (
        <Notice tone="warning">
          Possible duplicate: this customer has a matching request that is still open, or that succeeded in
          the last 24 hours.
        </Notice>
      )}
      {Date.parse(expires_at) - now < SOON_MS && (
        <Notice tone="warning">The deadline is near. Without a decision, this will not run.</Notice>
      )}
      {required_approvers > 1 && (
        <Notice tone="info">
          This needs two people. {first ? `${first.name} has approved it.` : 'Nobody has approved it yet.'}
        </Notice>
      )}
    </>
  );
}

export function Outcome({ approval }: Props): ReactNode {
  const { status, approved_by, decided_by, decided_at, reason, customer_message } = approval;
  const by = decided_by ? ` by ${decided_by.name}` : '';
  const sentences = {
    pending: 'Waiting',
    approved: `Approved by ${approved_by.map(({ name }) => name).join(' and ')}`,
    denied: `Denied${by}`,
    withdrawn: `Withdrawn${by}`,
    expired: 'Expired without a decision',
    stale: 'Not run, because its details changed while it waited',
  };
  return (
    <Notice tone={status === 'approved' ? 'good' : 'info'}>
      {sentences[status]}
      {decided_at && (
        <>
          , <Time at={decided_at} />
        </>
      )}
      .
      <Facts of={{ Reason: reason, 'To the customer': customer_message }} />
    </Notice>
  );
}
