import { Button, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { KeyboardEvent, ReactNode } from 'react';
import { api, byId, type Schemas } from '../api/client.js';
import { useMe } from '../shell/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Bubble } from '../ui/bubble.js';
import { CustomerFacts } from '../ui/customer.js';
import { money } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Time } from '../ui/time.js';
import { Arguments } from './arguments.js';
import type { Verdict } from './decision-dialog.js';
import { Outcome, Warnings } from './standing.js';

interface Props {
  approval: Schemas['Approval'];
  /** For a page that already shows the conversation. */
  brief?: boolean;
  onDecide: (verdict: Verdict) => void;
}

export function ApprovalCard({ approval, brief, onDecide }: Props): ReactNode {
  const { id, title, summary, amount, currency, status } = approval;
  const isPending = status === 'pending';

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { nextElementSibling: below, previousElementSibling: above } = event.currentTarget;
    if (event.key === 'j') (below as HTMLElement | null)?.focus();
    if (event.key === 'k') (above as HTMLElement | null)?.focus();
    if (event.key === 'a' && isPending) onDecide('approve');
    if (event.key === 'd' && isPending) onDecide('deny');
  }

  return (
    <Paper
      component="article"
      aria-labelledby={id}
      tabIndex={0}
      className="mantine-focus-auto"
      p="md"
      onKeyDown={onKeyDown}
    >
      <SimpleGrid
        type="container"
        cols={{ base: 1, '44rem': brief ? 1 : 2 }}
        spacing="xl"
        verticalSpacing="md"
      >
        <Stack gap="sm">
          <div>
            <Group justify="space-between" gap="xs">
              <Title order={2} id={id} className="verbatim">
                {summary ?? title}
              </Title>
              {amount !== null && (
                <Text fw={600} size="lg">
                  {money(amount, currency)}
                </Text>
              )}
            </Group>
            <Text size="sm" c="dimmed">
              {summary && `${title} · `}Asked <Time at={approval.created_at} />
              {isPending && (
                <>
                  {' '}
                  · expires <Time at={approval.expires_at} />
                </>
              )}
            </Text>
          </div>
          {isPending ? <Warnings approval={approval} /> : <Outcome approval={approval} />}
          <Arguments approval={approval} />
          {!brief && <CustomerFacts customer={approval.customer} />}
        </Stack>
        {!brief && <RecentMessages {...approval} />}
      </SimpleGrid>
      {isPending && <Buttons approval={approval} onDecide={onDecide} />}
    </Paper>
  );
}

function Buttons({ approval: { id, claimed_by, approved_by }, onDecide }: Props): ReactNode {
  const me = useMe();
  const isMine = claimed_by?.id === me.id;
  const claim = { ...byId(id), body: {} };
  return (
    <Group gap="xs" mt="md">
      <Button
        disabled={approved_by.some((approver) => approver.id === me.id)}
        onClick={() => onDecide('approve')}
      >
        Approve
      </Button>
      <Button variant="default" onClick={() => onDecide('deny')}>
        Deny
      </Button>
      {claimed_by && !isMine ? (
        <Text size="sm" c="dimmed">
          {claimed_by.name} is on this
        </Text>
      ) : (
        <ActionButton
          variant="subtle"
          call={() => api.POST(isMine ? '/v1/approvals/{id}/release' : '/v1/approvals/{id}/claim', claim)}
        >
          {isMine ? 'Release' : 'Claim'}
        </ActionButton>
      )}
    </Group>
  );
}

function RecentMessages({ recent_messages, conversation_id }: Schemas['Approval']): ReactNode {
  return (
    <Stack gap={6}>
      {recent_messages.map(({ role, text }, index) => (
        <Bubble key={index} from={role} text={text} />
      ))}
      <Text size="sm" ta="right">
        <To page={`/conversations/${conversation_id}`}>Open the conversation</To>
      </Text>
    </Stack>
  );
}
