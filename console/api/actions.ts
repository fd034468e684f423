import { notifications } from '@mantine/notifications';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { answerOf, explain, type Call } from './client.js';
import { queryClient } from './query-client.js';

export interface Afterwards<Data> {
  /** What to tell the user once it has worked. */
  done?: string | ((data: Data) => string);
  onDone?: (data: Data) => void;
}

export function announce(message: string): void {
  notifications.show({ color: 'teal', message });
}

export function announceFailure(error: Error): void {
  notifications.show({ color: 'red', message: explain(error), autoClose: false });
}

/** A change. Whether or not it works, everything on the page is then read again. */
export function useAction<Data, Input = void>(
  call: (input: Input) => Call<Data>,
  { done, onDone, onError = announceFailure }: Afterwards<Data> & { onError?: (error: Error) => void } = {},
): UseMutationResult<Data, Error, Input> {
  return useMutation({
    mutationFn: (input: Input) => answerOf(call(input)),
    onSuccess(data) {
      if (done) announce(typeof done === 'string' ? done : done(data));
      onDone?.(data);
    },
    onError,
    onSettled: () => void queryClient.invalidateQueries(),
  });
}
