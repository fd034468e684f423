import { Kbd, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, type Filters } from '../api/client.js';
import { LIVE, usePages } from '../api/queries.js';
import { Paged } from '../ui/paged.js';
import { ApprovalCard } from './approval-card.js';
import { DecisionDialog, type Decision } from './decision-dialog.js';

export function ApprovalQueue({
  filters,
  empty,
}: {
  filters: Filters<'/v1/approvals'>;
  empty?: string;
}): ReactNode {
  const pages = usePages(
    ['approvals', filters],
    (page) => api.GET('/v1/approvals', { params: { query: { ...filters, ...page } } }),
    LIVE,
  );
  // Kept apart from the cards, which come and go: a verdict stays tied to the request that its dialog shows.
  const [decision, setDecision] = useState<Decision>();
  return (
    <>
      <Paged pages={pages} empty={empty}>
        {(approvals) => (
          <>
            <Stack>
              {approvals.map((approval) => (
                <ApprovalCard
                  key={approval.id}
                  approval={approval}
                  brief={Boolean(filters.conversation)}
                  onDecide={(verdict) => setDecision({ approval, verdict })}
                />
              ))}
            </Stack>
            <Text size="xs" c="dimmed" visibleFrom="sm">
              On a request, <Kbd>A</Kbd> approves, <Kbd>D</Kbd> denies, and <Kbd>J</Kbd> and <Kbd>K</Kbd> move
              down and up.
            </Text>
          </>
        )}
      </Paged>
      {decision && <DecisionDialog {...decision} onClose={() => setDecision(undefined)} />}
    </>
  );
}
