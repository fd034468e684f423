import { Grid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { api, byId, type Schemas } from '../api/client.js';
import { useAnswer } from '../api/queries.js';
import { CaptureButton } from '../playground/capture-button.js';
import { useMay } from '../shell/session.js';
import { ActionButton } from '../ui/action-button.js';
import { ConfirmButton } from '../ui/confirm.js';
import { CustomerFacts } from '../ui/customer.js';
import { Facts } from '../ui/facts.js';
import { customerName } from '../ui/format.js';
import { Outside, To } from '../ui/link.js';
import { Page, Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { Status } from '../ui/status.js';
import { exactTime } from '../ui/time.js';
import { ReplyBox } from './reply-box.js';
import { Transcript } from './transcript.js';
import { WaitingHere } from './waiting-here.js';

type Conversation = Schemas['Conversation'];

export function ConversationPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useAnswer(['conversation', id], () => api.GET('/v1/conversations/{id}', byId(id)));
  return (
    <Page
      title={query.data ? customerName(query.data.customer) : 'Conversation'}
      about={
        query.data && (
          <>
            <Status is={query.data.status} /> {query.data.simulated && <Status is="simulated" />}
          </>
        )
      }
      actions={query.data && <Moves {...query.data} />}
    >
      <Loaded query={query}>
        {(conversation) => (
          <>
            <WaitingHere id={id} />
            <Grid>
              <Grid.Col span={{ base: 12, md: 8 }}>
                <Panel title="Transcript">
                  <Transcript id={id} />
                  <ReplyBox conversation={conversation} />
                </Panel>
              </Grid.Col>
              <Grid.Col span={{ base: 12, md: 4 }}>
                <About {...conversation} />
              </Grid.Col>
            </Grid>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Moves({ id, status }: Conversation): ReactNode {
  if (status === 'resolved') return null;
  return (
    <>
      {status === 'active' ? (
        <ActionButton call={() => api.POST('/v1/conversations/{id}/takeover', byId(id))}>
          Take over
        </ActionButton>
      ) : (
        <ActionButton call={() => api.POST('/v1/conversations/{id}/handback', byId(id))}>
          Hand back
        </ActionButton>
      )}
      <ConfirmButton
        size="sm"
        label="Resolve"
        name="this conversation"
        warning="It cannot be reopened. The customer's next message starts a new one."
        call={() => api.POST('/v1/conversations/{id}/resolve', byId(id))}
      />
    </>
  );
}

function About({
  id,
  customer,
  agent,
  channel,
  scenario,
  priority,
  labels,
  created_at,
  temporal_url,
}: Conversation): ReactNode {
  const may = useMay();
  return (
    <Stack>
      <Panel title="Customer">
        <CustomerFacts customer={customer} />
        <Text size="sm">
          <To page={`/conversations?q=${customer.id}`}>Their conversations</To>
        </Text>
      </Panel>
      <Panel title="Details">
        <Facts
          of={{
            Agent: agent,
            Channel: channel,
            Scenario: scenario,
            Priority: priority,
            Labels: labels.length > 0 && labels.join(', '),
            Started: exactTime(created_at),
          }}
        />
        <Stack gap={4} fz="sm" align="start">
          {may('GET /v1/executions') && <To page={`/tools?tab=history&conversation=${id}`}>Tool calls</To>}
          {temporal_url && <Outside url={temporal_url}>Open the run in Temporal</Outside>}
        </Stack>
        <CaptureButton id={id} />
      </Panel>
    </Stack>
  );
}
