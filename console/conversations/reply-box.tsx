import { Checkbox } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, byId, type Schemas } from '../api/client.js';
import { Composer } from './composer.js';

export function ReplyBox({
  conversation: { id, status },
}: {
  conversation: Schemas['Conversation'];
}): ReactNode {
  const [wantsNote, setWantsNote] = useState(false);
  const toggle = status !== 'resolved' && (
    <Checkbox
      label="Private note"
      checked={wantsNote}
      onChange={({ target }) => setWantsNote(target.checked)}
    />
  );
  const kind =
    wantsNote || status === 'resolved'
      ? {
          route: 'notes' as const,
          label: 'Note for the team',
          submit: 'Add note',
          hint: 'The customer never sees it.',
        }
      : {
          route: 'replies' as const,
          label: 'Reply to the customer',
          submit: 'Send reply',
          hint: status === 'active' ? 'Replying takes over from the agent.' : '',
        };
  return (
    <Composer<unknown>
      {...kind}
      otherButtons={toggle}
      send={(body) => api.POST(`/v1/conversations/{id}/${kind.route}`, { ...byId(id), body })}
    />
  );
}
