import { Button, CloseButton, Fieldset, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { MINOR } from './action-button.js';
import { TextField } from './fields.js';
import { useEnclosingForm } from './form.js';

interface Props {
  name: string;
  label: string;
  about?: string;
  noun: string;
  blank: object;
  /** Draws a row's fields, whose names start with `path`. */
  children: (path: string) => ReactNode;
}

export function ListField({ name, label, about, noun, blank, children }: Props): ReactNode {
  const form = useEnclosingForm();
  const items = form.getInputProps(name).value as unknown[];
  return (
    <Fieldset legend={label} p="sm">
      <Stack gap="sm">
        {about && (
          <Text size="xs" c="dimmed">
            {about}
          </Text>
        )}
        {items.map((_, index) => (
          <Group
            key={index}
            role="group"
            aria-label={`${noun} ${index + 1}`}
            align="end"
            gap="xs"
            className="list-row"
          >
            {children(`${name}.${index}`)}
            <CloseButton
              size="lg"
              aria-label={`Remove ${noun} ${index + 1}`}
              onClick={() => form.removeListItem(name, index)}
            />
          </Group>
        ))}
        <Button {...MINOR} mr="auto" onClick={() => form.insertListItem(name, blank)}>
          Add {noun}
        </Button>
      </Stack>
    </Fieldset>
  );
}

export interface Pair {
  name: string;
  value: string;
}

export const toPairs = (record: object = {}): Pair[] =>
  Object.entries(record).map(([name, value]) => ({ name, value: String(value) }));

export const fromPairs = (pairs: Pair[]): Record<string, string> =>
  Object.fromEntries(pairs.map(({ name, value }) => [name, value]));

export function PairsField(props: Omit<Props, 'blank' | 'children'>): ReactNode {
  return (
    <ListField {...props} blank={{ name: '', value: '' }}>
      {(path) => (
        <>
          <TextField name={`${path}.name`} label="Name" required />
          <TextField name={`${path}.value`} label="Value" />
        </>
      )}
    </ListField>
  );
}
