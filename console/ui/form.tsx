import { Button, Group, Stack } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { createContext, use, type ReactNode } from 'react';
import { useAction, type Afterwards } from '../api/actions.js';
import { explain, Refusal, type Call } from '../api/client.js';
import { Notice } from './states.js';

type AnyForm = UseFormReturnType<Record<string, unknown>>;

const FormContext = createContext<AnyForm | null>(null);
export const useEnclosingForm = (): AnyForm => use(FormContext) as AnyForm;

interface Props<Values, Data> extends Afterwards<Data> {
  form: UseFormReturnType<Values>;
  call: (values: Values) => Call<Data>;
  submit: string;
  danger?: boolean;
  /** Puts the focus on the submit button when a dialog opens. */
  focusSubmit?: boolean;
  otherButtons?: ReactNode;
  children?: ReactNode;
}

/** Sends its values with `call`. Fields are named by the API's paths, so a refusal shows beside its field. */
export function Form<Values, Data>({
  form,
  call,
  submit,
  danger,
  focusSubmit,
  otherButtons,
  children,
  ...afterwards
}: Props<Values, Data>): ReactNode {
  const action = useAction(call, {
    ...afterwards,
    onError(error) {
      const errors = (error instanceof Refusal && error.problem.errors) || [];
      form.setErrors(Object.fromEntries(errors.map(({ field, message }) => [field, message])));
    },
  });
  return (
    <FormContext value={form as unknown as AnyForm}>
      <form
        onSubmit={form.onSubmit((values) => {
          if (!action.isPending) action.mutate(values);
        })}
      >
        <Stack>
          {children}
          {action.error && <Notice tone="bad">{explain(action.error)}</Notice>}
          <Group gap="xs">
            <Button
              type="submit"
              loading={action.isPending}
              color={danger ? 'red.9' : undefined}
              data-autofocus={focusSubmit}
            >
              {submit}
            </Button>
            {otherButtons}
          </Group>
        </Stack>
      </form>
    </FormContext>
  );
}

/** An optional field that was left empty is not sent. */
export const given = <Value,>(value: Value | '' | null): Value | undefined =>
  value === '' || value === null ? undefined : value;

/** Reads a field that holds JSON. */
export function parseJson(text: string, field: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw Refusal.of(field, 'is not valid JSON');
  }
}

/** A call's options for sending files. */
export function asFormData(files: File[]): { body: Record<string, never>; bodySerializer: () => FormData } {
  const data = new FormData();
  for (const file of files) data.append('file', file);
  return { body: {}, bodySerializer: () => data };
}
