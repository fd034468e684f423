import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { api, type Answer } from '../api/client.js';
import { Raw } from '../ui/facts.js';
import { TextField } from '../ui/fields.js';
import { Form, given } from '../ui/form.js';
import { Notice } from '../ui/states.js';

export function VerifyForm(): ReactNode {
  const form = useForm({ initialValues: { head: '' } });
  const [result, setResult] = useState<Answer<'/v1/audit/verify'>>();
  return (
    <Form
      form={form}
      submit="Check every entry"
      focusSubmit
      call={({ head }) => {
        setResult(undefined);
        return api.GET('/v1/audit/verify', { params: { query: { head: given(head.trim()) } } });
      }}
      onDone={setResult}
    >
      <TextField
        name="head"
        label="An earlier head"
        description="Optional. Only a head that you kept shows that the trail was cut or rewritten."
      />
      {result?.valid && (
        <>
          <Notice tone="good">
            The trail is intact. Entries checked: {result.entries.toLocaleString()}. Keep this head somewhere
            safe:
          </Notice>
          <Raw value={result.head} />
        </>
      )}
      {result?.first_bad && (
        <Notice tone="bad">
          The trail is broken at entry {result.first_bad.seq}: {result.first_bad.detail}
        </Notice>
      )}
    </Form>
  );
}
