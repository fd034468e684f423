import { Button, CopyButton, Group, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Notice } from './states.js';

interface Props {
  label: string;
  onDone: () => void;
  /** The form. It calls `finish` with the secret that the server made, if it made one. */
  children: (finish: (secret?: string) => void) => ReactNode;
}

export function ThenShowSecret({ label, onDone, children }: Props): ReactNode {
  const [secret, setSecret] = useState<string>();
  if (!secret) return children((made) => (made ? setSecret(made) : onDone()));
  return (
    <Stack>
      <Notice tone="warning">Copy this now. It is not shown again.</Notice>
      <TextInput label={label} value={secret} readOnly autoFocus onFocus={({ target }) => target.select()} />
      <Group gap="xs">
        <CopyButton value={secret}>
          {({ copied, copy }) => <Button onClick={copy}>{copied ? 'Copied' : 'Copy'}</Button>}
        </CopyButton>
        <Button variant="default" onClick={onDone}>
          Done
        </Button>
      </Group>
    </Stack>
  );
}
