import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { Refusal } from './client.js';

export const ME = ['me'];

function noticeSignOut(error: Error): void {
  if (error instanceof Refusal && error.status === 401) queryClient.setQueryData(ME, null);
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && !(error instanceof Refusal && error.status < 500),
    },
    // A decision made offline must fail at once, and not be sent later.
    mutations: { networkMode: 'always' },
  },
});
