import { Code, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, byId, type Body } from '../api/client.js';
import { ExecutionDetail } from '../tools/execution-detail.js';
import { AreaField, SelectField } from '../ui/fields.js';
import { Form, given } from '../ui/form.js';

type Outcome = Body<'/v1/executions/{id}/settle', 'post'>['outcome'];

const OUTCOMES = [
  { value: 'succeeded', label: 'It went through' },
  { value: 'failed', label: 'It did not happen' },
];

export function SettleForm({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  const form = useForm({ initialValues: { outcome: '', note: '' } });
  return (
    <Form
      form={form}
      submit="Record it"
      call={({ outcome, note }) =>
        api.POST('/v1/executions/{id}/settle', {
          ...byId(id),
          body: { outcome: outcome as Outcome, note: given(note) },
        })
      }
      done="Recorded. The customer will be told."
      onDone={onDone}
    >
      <Text size="sm">
        Look in the other system for the idempotency key <Code>{id}</Code>. Nothing is sent again, whichever
        you choose.
      </Text>
      <ExecutionDetail id={id} />
      <SelectField name="outcome" label="What happened" data={OUTCOMES} required />
      <AreaField name="note" label="Note" />
    </Form>
  );
}
