import { Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction, type Afterwards } from '../api/actions.js';
import type { Call } from '../api/client.js';

/** The look of a button in a row or beside a main one. */
export const MINOR = { variant: 'default', size: 'xs' } as const;

export function ActionButton<Data>({
  call,
  done,
  onDone,
  ...button
}: ButtonProps & Afterwards<Data> & { call: () => Call<Data> }): ReactNode {
  const action = useAction(call, { done, onDone });
  return <Button variant="default" loading={action.isPending} onClick={() => action.mutate()} {...button} />;
}
