import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, byId, type Schemas } from '../api/client.js';
import { useMay } from '../shell/session.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { Values } from '../ui/facts.js';

export function Arguments({ approval }: { approval: Schemas['Approval'] }): ReactNode {
  const [revealed, setRevealed] = useState<object>();
  const mayReveal = useMay()('GET /v1/executions/{id}');
  return (
    <>
      <Values of={revealed ?? approval.arguments} />
      {approval.redacted && mayReveal && (
        <Group gap="xs">
          {revealed ? (
            <Button {...MINOR} onClick={() => setRevealed(undefined)}>
              Hide again
            </Button>
          ) : (
            <ActionButton
              {...MINOR}
              call={() => api.GET('/v1/executions/{id}', byId(approval.execution_id))}
              onDone={(execution) => setRevealed(execution.arguments)}
            >
              Reveal hidden values
            </ActionButton>
          )}
          <Text size="xs" c="dimmed">
            The audit trail records who looked.
          </Text>
        </Group>
      )}
    </>
  );
}
