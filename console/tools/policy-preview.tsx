import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bySlug, type Answer } from '../api/client.js';
import { useAnswer } from '../api/queries.js';
import { Values } from '../ui/facts.js';
import { count, inWords } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Panel } from '../ui/page.js';
import { Empty, Loaded, Notice } from '../ui/states.js';
import { Rows } from '../ui/table.js';
import { Time } from '../ui/time.js';

type Preview = Answer<'/v1/tools/{slug}/policy-preview', 'post'>;
type Outcome = Preview['groups'][number]['actual'];

const OUTCOMES: Record<Outcome, string> = {
  allowed: 'Runs at once',
  auto_approved: 'Approved automatically',
  needs_approval: 'Needs a person',
  blocked: 'Blocked',
};

/** What past calls would have met under rules that are not saved yet. */
export function PolicyPreview({
  slug,
  policy,
}: {
  slug: string;
  policy: Record<string, unknown>;
}): ReactNode {
  const query = useAnswer(
    ['policy-preview', slug, policy],
    () => api.POST('/v1/tools/{slug}/policy-preview', { ...bySlug(slug), body: { policy } }),
    { staleTime: 'static', gcTime: 0 },
  );
  return (
    <Loaded query={query}>
      {(preview) =>
        preview.calls > 0 ? (
          <Comparison {...preview} />
        ) : (
          <Empty>This tool has no past calls to try the rules on.</Empty>
        )
      }
    </Loaded>
  );
}

function Comparison({ calls, changed, truncated, actual, proposed, groups }: Preview): ReactNode {
  return (
    <Stack>
      <Notice tone="info">
        {changed.toLocaleString()} of the {truncated && 'newest '}
        {count(calls, 'past call')} would have gone differently. Nothing has been saved.
      </Notice>
      <Rows
        rows={Object.keys(OUTCOMES) as Outcome[]}
        keyOf={String}
        columns={{
          Outcome: (outcome) => OUTCOMES[outcome],
          Was: (outcome) => actual[outcome],
          'Would be': (outcome) => proposed[outcome],
        }}
      />
      {groups
        .filter((group) => group.actual !== group.proposed)
        .map((group, index) => (
          <Panel
            key={index}
            title={`${OUTCOMES[group.actual]} → ${OUTCOMES[group.proposed]}${group.reason ? ` (${inWords(group.reason)})` : ''}`}
            about={`${count(group.count, 'call')}, such as:`}
          >
            {group.examples.map((example) => (
              <div key={example.execution_id}>
                <Text size="sm">
                  <To page={`/conversations/${example.conversation_id}`}>
                    <Time at={example.created_at} />
                  </To>{' '}
                  {example.summary}
                </Text>
                <Values of={example.arguments} />
              </div>
            ))}
          </Panel>
        ))}
    </Stack>
  );
}
