import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import type { Call } from '../api/client.js';
import { MINOR } from './action-button.js';
import { DialogButton } from './dialog.js';
import { CheckField } from './fields.js';
import { Form } from './form.js';

interface Props {
  label: string;
  /** What the button acts on. */
  name: string;
  warning: string;
  call: (force: boolean) => Call<unknown>;
  size?: 'sm';
  onDone?: () => void;
}

/** Asks before something that cannot be undone. */
export function ConfirmButton(props: Props): ReactNode {
  const title = `${props.label} ${props.name}`;
  return (
    <DialogButton
      {...MINOR}
      size={props.size ?? MINOR.size}
      label={props.label}
      title={`${title}?`}
      aria-label={title}
    >
      {(close) => <Confirmation {...props} onDone={props.onDone ?? close} />}
    </DialogButton>
  );
}

function Confirmation({ label, warning, call, onDone }: Props): ReactNode {
  const form = useForm({ initialValues: { force: false } });
  const [canForce, setCanForce] = useState(false);
  async function attempt({ force }: { force: boolean }): Call<unknown> {
    const result = await call(force);
    if (result.error?.detail?.includes('force=true')) setCanForce(true);
    return result;
  }
  return (
    <Form form={form} submit={label} danger call={attempt} onDone={onDone}>
      <Text size="sm">{warning}</Text>
      {canForce && <CheckField name="force" label="Go ahead anyway" />}
    </Form>
  );
}
