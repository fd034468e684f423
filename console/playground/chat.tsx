import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, byId } from '../api/client.js';
import { agentChoices, useAgents, type Agent } from '../api/configuration.js';
import { useAnswer } from '../api/queries.js';
import { Composer } from '../conversations/composer.js';
import { Transcript } from '../conversations/transcript.js';
import { WaitingHere } from '../conversations/waiting-here.js';
import { SelectField, TextField } from '../ui/fields.js';
import { useFilter } from '../ui/filters.js';
import { Form } from '../ui/form.js';
import { To } from '../ui/link.js';
import { Panel } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';

type Open = (id: string) => void;

export function Chat(): ReactNode {
  const [id, open] = useFilter('conversation');
  const agents = useAgents();
  if (id) return <Ongoing key={id} id={id} open={open} />;
  return (
    <Loaded query={agents}>
      {(all) =>
        all.length > 0 ? (
          <Start agents={all} open={open} />
        ) : (
          <Empty>
            There is nobody to talk to yet. <To page="/agents">Add an agent</To>
          </Empty>
        )
      }
    </Loaded>
  );
}

function Start({ agents, open }: { agents: Agent[]; open: Open }): ReactNode {
  const form = useForm({ initialValues: { agent: agents[0]?.slug ?? '', customer: { email: '' } } });
  return (
    <Panel
      title="Play a customer"
      about="The model, look-ups and rules are real. Actions only pretend to run, and no customer or webhook hears of it."
    >
      <Form
        form={form}
        submit="Start chatting"
        call={({ agent, customer }) =>
          api.POST('/v1/playground/conversations', {
            body: { agent, customer: customer.email ? { ...customer, verified: true } : undefined },
          })
        }
        onDone={({ id }) => open(id)}
      >
        <SelectField name="agent" label="Agent" data={agentChoices(agents)} />
        <TextField
          name="customer.email"
          type="email"
          label="Signed in as"
          description="An email, to play a verified customer. Leave it empty to play a stranger."
        />
      </Form>
    </Panel>
  );
}

function Ongoing({ id, open }: { id: string; open: Open }): ReactNode {
  const query = useAnswer(['conversation', id], () => api.GET('/v1/conversations/{id}', byId(id)));
  return (
    <>
      <WaitingHere id={id} />
      <Panel
        title="Chat"
        actions={
          <Button variant="default" onClick={() => open('')}>
            Start again
          </Button>
        }
      >
        <Loaded query={query}>
          {({ simulated }) =>
            simulated ? (
              <>
                <Transcript id={id} />
                <Composer
                  label="Your message"
                  submit="Send"
                  send={(body) => api.POST('/v1/conversations/{id}/messages', { ...byId(id), body })}
                  onSent={({ message }) => open(message.conversation_id)}
                />
              </>
            ) : (
              <Empty>This is a real customer's conversation, so it cannot be played here.</Empty>
            )
          }
        </Loaded>
      </Panel>
    </>
  );
}
