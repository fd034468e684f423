import { Box, Button, Code, Group, Paper, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, byId, type Call } from '../api/client.js';
import { ActionButton } from '../ui/action-button.js';
import { DialogButton } from '../ui/dialog.js';
import { inWords } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Time } from '../ui/time.js';
import { KINDS, pageOfConfiguration, type Operation } from './kinds.js';
import { SettleForm } from './settle-form.js';

/** An item names its routes itself. Each is a POST without a body, like the one whose type stands in here. */
const follow = ({ path }: { path: string }): Call<unknown> =>
  api.POST(path as '/v1/replies/{id}/retry', byId(''));

export function OperationCard({ item }: { item: Operation }): ReactNode {
  const {
    kind,
    source,
    reason,
    conversation_id,
    dismiss,
    group: { retry, open, last_24_hours },
  } = item;
  return (
    <Paper component="article" aria-label={KINDS[kind].title} p="md">
      <Group>
        <Box flex="1 1 20rem" miw={0}>
          <Title order={2} fz="md">
            {KINDS[kind].title}
          </Title>
          <Text size="sm">{KINDS[kind].advice}</Text>
          <Text size="sm" c="dimmed">
            {source} · {inWords(reason)} · <Time at={item.opened_at} />
            {item.repeated && ` · ${last_24_hours.toLocaleString()} times in 24 hours`}
            {conversation_id && (
              <>
                {' '}
                · <To page={`/conversations/${conversation_id}`}>Conversation</To>
              </>
            )}
          </Text>
        </Box>
        <Group gap="xs">
          <SafeAction item={item} />
          {retry && open > 1 && (
            <ActionButton call={() => follow(retry)} done="Sending them again.">
              Retry all alike
            </ActionButton>
          )}
          {dismiss && (
            <ActionButton call={() => follow(dismiss)} done="Dismissed.">
              Dismiss
            </ActionButton>
          )}
        </Group>
      </Group>
    </Paper>
  );
}

function SafeAction({ item: { kind, id, action, conversation_id } }: { item: Operation }): ReactNode {
  const link = (label: string, page: string): ReactNode => (
    <Button component={Link} to={page}>
      {label}
    </Button>
  );
  switch (kind) {
    case 'failed_reply':
    case 'failed_notification':
      return (
        <ActionButton variant="filled" call={() => follow(action)} done="Sending it again.">
          Retry
        </ActionButton>
      );
    case 'unknown_outcome':
      return (
        <DialogButton label="Record the outcome">
          {(close) => <SettleForm id={id} onDone={close} />}
        </DialogButton>
      );
    case 'ageing_approval':
      return link('Review', `/conversations/${conversation_id ?? ''}`);
    case 'waiting_for_person':
      return link('Reply', `/conversations/${id}`);
    case 'broken_credentials':
      return link('Open its settings', pageOfConfiguration(id));
    case 'held_tool':
      return link('Review', pageOfConfiguration('mcp-servers'));
    case 'unconfirmed_reply':
      return link('Read it', `/conversations/${conversation_id ?? ''}`);
    case 'failed_errand':
      return link('Open connections', pageOfConfiguration('connections'));
    case 'unexpected_payment':
      return <Code className="verbatim">{id}</Code>;
    case 'model_outage':
      return null;
  }
}
