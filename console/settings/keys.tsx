import { Group, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, byId, type Item } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { useMe } from '../shell/session.js';
import { MINOR } from '../ui/action-button.js';
import { ConfirmButton } from '../ui/confirm.js';
import { DialogButton } from '../ui/dialog.js';
import { SelectField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { inWords } from '../ui/format.js';
import { ThenShowSecret } from '../ui/shown-once.js';
import { Status } from '../ui/status.js';
import { PagedRows, type Columns } from '../ui/table.js';
import { Time } from '../ui/time.js';

type Key = Item<'/v1/keys'>;
type Finish = (key: string) => void;

const ROLES = [
  { value: 'support', label: 'Support: takes over conversations' },
  { value: 'manager', label: 'Manager: also approves and sets rules' },
  { value: 'admin', label: 'Admin: does everything' },
  { value: 'service', label: 'Service: for your backend, not a person' },
];

const GRACE_PERIODS = [
  { value: '86400', label: 'For one more day' },
  { value: '3600', label: 'For one more hour' },
  { value: '0', label: 'Not at all: it has leaked' },
];

const COLUMNS: Columns<Key> = {
  Name: ({ name, revoked_at }) => (
    <>
      {name} {revoked_at && <Status is="revoked" />}
    </>
  ),
  Role: ({ role }) => inWords(role),
  Created: ({ created_at }) => <Time at={created_at} />,
};

const thenShowKey =
  (form: (finish: Finish) => ReactNode) =>
  (close: () => void): ReactNode => (
    <ThenShowSecret label="Key" onDone={close}>
      {form}
    </ThenShowSecret>
  );

export function Keys(): ReactNode {
  const pages = usePages(['keys'], (query) => api.GET('/v1/keys', { params: { query } }));
  return (
    <>
      <Group gap="xs">
        <Text size="sm" c="dimmed" flex="1 1 16rem">
          Give each person their own key. Approvals and the audit trail show its name.
        </Text>
        <DialogButton label="New key">
          {thenShowKey((finish) => (
            <NewKeyForm finish={finish} />
          ))}
        </DialogButton>
      </Group>
      <PagedRows
        pages={pages}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        empty="No more keys."
        actions={({ id, name, revoked_at }) =>
          !revoked_at && (
            <>
              <DialogButton {...MINOR} label="Rotate" title={`Rotate ${name}`} aria-label={`Rotate ${name}`}>
                {thenShowKey((finish) => (
                  <RotationForm id={id} finish={finish} />
                ))}
              </DialogButton>
              <ConfirmButton
                label="Revoke"
                name={name}
                warning="It stops working at once, and signs its owner out."
                call={() => api.DELETE('/v1/keys/{id}', byId(id))}
              />
            </>
          )
        }
      />
    </>
  );
}

function NewKeyForm({ finish }: { finish: Finish }): ReactNode {
  const form = useForm<Pick<Key, 'name' | 'role'>>({ initialValues: { name: '', role: 'support' } });
  return (
    <Form
      form={form}
      submit="Create key"
      call={(body) => api.POST('/v1/keys', { body })}
      onDone={({ key }) => finish(key)}
    >
      <TextField name="name" label="Whose it is" required data-autofocus />
      <SelectField name="role" label="Role" data={ROLES} />
    </Form>
  );
}

function RotationForm({ id, finish }: { id: string; finish: Finish }): ReactNode {
  const isOwn = useMe().id === id;
  const form = useForm({ initialValues: { grace: '86400' } });
  return (
    <Form
      form={form}
      submit="Make a new secret"
      call={async ({ grace }) => {
        const rotated = await api.POST('/v1/keys/{id}/rotate', {
          ...byId(id),
          body: { grace_seconds: Number(grace) },
        });
        // This session ends with the old secret, perhaps before the new one has been copied.
        if (isOwn && rotated.data) await api.POST('/v1/session', { body: { key: rotated.data.key } });
        return rotated;
      }}
      onDone={({ key }) => finish(key)}
    >
      <SelectField name="grace" label="The old secret works" data={GRACE_PERIODS} />
    </Form>
  );
}
