import { Checkbox, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, bySlug, type Item } from '../api/client.js';
import { useAll } from '../api/queries.js';
import { useMay } from '../shell/session.js';
import { Form, given } from '../ui/form.js';
import { Resources, type EditorProps } from '../ui/resources.js';
import { ThenShowSecret } from '../ui/shown-once.js';
import { SlugField } from '../ui/slug-field.js';
import { Aside } from '../ui/table.js';
import { BLANK_ENDPOINT, EndpointFields } from './endpoint-fields.js';

type Webhook = Item<'/v1/webhooks'>;

const EVENTS: Record<Webhook['events'][number], string> = {
  'approval.requested': 'An approval is requested',
  'approval.reminder': 'An approval nears its deadline',
  'approval.decided': 'An approval is decided',
  'action.finished': 'An action finishes',
  'conversation.handoff': 'A customer needs a person',
  'reply.failed': 'A reply cannot be delivered',
  'message.created': 'Any message is written',
};

export function Webhooks(): ReactNode {
  const query = useAll(['webhooks'], (page) => api.GET('/v1/webhooks', { params: { query: page } }));
  return (
    <Resources
      noun="webhook"
      about="Tells Slack or your own systems when something happens."
      query={query}
      mayEdit={useMay()('PUT /v1/webhooks/{slug}')}
      Editor={WebhookForm}
      columns={{
        Webhook: ({ slug, url }) => (
          <>
            {slug}
            <Aside>{url}</Aside>
          </>
        ),
        Events: ({ events }) => events.join(', '),
      }}
      remove={(params) => api.DELETE('/v1/webhooks/{slug}', { params })}
    />
  );
}

function WebhookForm({ item, taken, onDone }: EditorProps<Webhook>): ReactNode {
  const form = useForm({
    initialValues: { ...BLANK_ENDPOINT, events: ['approval.requested' as const], ...item },
  });
  return (
    <ThenShowSecret label="Signing secret" onDone={onDone}>
      {(finish) => (
        <Form
          form={form}
          submit="Save webhook"
          call={(values) =>
            api.PUT('/v1/webhooks/{slug}', {
              ...bySlug(values.slug),
              body: { ...values, secret: given(values.secret) },
            })
          }
          done="Saved."
          onDone={({ secret }) => finish(secret)}
        >
          {!item && <SlugField taken={taken} />}
          <EndpointFields />
          <Checkbox.Group label="Send when" {...form.getInputProps('events')}>
            <Stack gap="xs" mt="xs">
              {Object.entries(EVENTS).map(([value, label]) => (
                <Checkbox key={value} value={value} label={label} />
              ))}
            </Stack>
          </Checkbox.Group>
        </Form>
      )}
    </ThenShowSecret>
  );
}
