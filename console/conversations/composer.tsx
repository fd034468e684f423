import { useForm } from '@mantine/form';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Call } from '../api/client.js';
import { AreaField } from '../ui/fields.js';
import { Form } from '../ui/form.js';

interface Props<Data> {
  label: string;
  hint?: string;
  submit: string;
  send: (body: { text: string }) => Call<Data>;
  onSent?: (data: Data) => void;
  otherButtons?: ReactNode;
}

function sendOnControlEnter({
  key,
  ctrlKey,
  metaKey,
  currentTarget,
}: KeyboardEvent<HTMLTextAreaElement>): void {
  if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
}

/** Keeps its text until the server has taken it. */
export function Composer<Data>({ label, hint = '', send, onSent, ...buttons }: Props<Data>): ReactNode {
  const form = useForm({ initialValues: { text: '' } });
  return (
    <Form
      form={form}
      call={send}
      {...buttons}
      onDone={(data) => {
        form.reset();
        onSent?.(data);
      }}
    >
      <AreaField
        name="text"
        label={label}
        description={`${hint} Ctrl+Enter sends.`}
        onKeyDown={sendOnControlEnter}
        required
        withAsterisk={false}
      />
    </Form>
  );
}
