import type { ReactNode } from 'react';
import { api, Refusal } from '../api/client.js';
import { useAnswer } from '../api/queries.js';
import { ME } from '../api/query-client.js';
import { Loaded } from '../ui/states.js';
import { Layout } from './layout.js';
import { MeContext, type Me } from './session.js';
import { SignIn } from './sign-in.js';

export function App(): ReactNode {
  const query = useAnswer<Me | null>(ME, () => api.GET('/v1/me'), {
    // The sign-in form must keep its state while its user fetches the key from another window.
    enabled: ({ state }) => state.data !== null,
  });
  if (query.error instanceof Refusal && query.error.status === 401) return <SignIn />;
  return (
    <Loaded query={query}>
      {(me) =>
        me ? (
          <MeContext key={me.id} value={me}>
            <Layout />
          </MeContext>
        ) : (
          <SignIn />
        )
      }
    </Loaded>
  );
}
