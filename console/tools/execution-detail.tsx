import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, byId } from '../api/client.js';
import { AUDITED, useAnswer } from '../api/queries.js';
import { Facts, Raw } from '../ui/facts.js';
import { duration, inWords } from '../ui/format.js';
import { Loaded } from '../ui/states.js';
import { Status } from '../ui/status.js';
import { exactTime } from '../ui/time.js';

export function ExecutionDetail({ id }: { id: string }): ReactNode {
  const query = useAnswer(['execution', id], () => api.GET('/v1/executions/{id}', byId(id)), AUDITED);
  return (
    <Loaded query={query}>
      {(call) => (
        <>
          <Facts
            of={{
              Status: <Status is={call.status} />,
              Rules: inWords(call.decision),
              Error: call.error,
              Customer: call.customer_email,
              Started: exactTime(call.created_at),
              Took: duration(call.duration_ms),
              Attempts: call.attempts,
              ID: id,
              Inputs: <Raw value={call.arguments} />,
              Answer: Boolean(call.response) && <Raw value={call.response} />,
              'The model read': call.result,
            }}
          />
          <Text size="xs" c="dimmed" mt="xs">
            Nothing is hidden here, so the audit trail records that you looked.
          </Text>
        </>
      )}
    </Loaded>
  );
}
