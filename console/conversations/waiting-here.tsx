import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import { LIVE, useAnswer } from '../api/queries.js';
import { ApprovalQueue } from '../approvals/approval-queue.js';
import { OperationCard } from '../operations/operation-card.js';

/** The page itself shows these, as an approval and as a message to answer. */
const SHOWN_ANYWAY = ['ageing_approval', 'waiting_for_person'];

/** What waits for a person in one conversation. */
export function WaitingHere({ id }: { id: string }): ReactNode {
  const operations = useAnswer(
    ['operations', id],
    () => api.GET('/v1/operations', { params: { query: { conversation: id } } }),
    LIVE,
  );
  return (
    <>
      <ApprovalQueue filters={{ conversation: id, status: 'pending', order: 'oldest' }} />
      {operations.data?.data
        .filter(({ kind }) => !SHOWN_ANYWAY.includes(kind))
        .map((item) => (
          <OperationCard key={item.id} item={item} />
        ))}
    </>
  );
}
