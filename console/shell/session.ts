import { createContext, use } from 'react';
import { ACCESS } from '../../client/index.js';
import { announceFailure } from '../api/actions.js';
import { answerOf, api, type Schemas } from '../api/client.js';
import { ME, queryClient } from '../api/query-client.js';

export type Me = Schemas['Me'];
export type Route = keyof typeof ACCESS;

export const MeContext = createContext<Me | null>(null);

export const useMe = (): Me => use(MeContext) as Me;

/** Whether the server would let this person call a route. */
export function useMay(): (route: Route) => boolean {
  const { role } = useMe();
  return (route) => ACCESS[route].some((allowed) => allowed === role);
}

/** Nothing that the last person saw is left for the next. */
export function become(me: Me | null): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== ME[0] });
  queryClient.setQueryData(ME, me);
}

/** Takes the key out of a `#key=` link and out of the address bar. */
export async function signInFromLink(): Promise<void> {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return;
  history.replaceState(null, '', location.pathname + location.search);
  await answerOf(api.POST('/v1/session', { body: { key } })).then(become, announceFailure);
}
