import type { ReactNode } from 'react';
import { announce, announceFailure } from '../api/actions.js';
import { api, bySlug, type Item } from '../api/client.js';
import { useAll } from '../api/queries.js';
import { useMay } from '../shell/session.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { DialogButton } from '../ui/dialog.js';
import { Resources } from '../ui/resources.js';
import { ConnectionForm, useIntegrations } from './connection-form.js';
import { ConnectionTools } from './connection-tools.js';
import { SignInButton } from './sign-in-button.js';

type Connection = Item<'/v1/connections'>;

export function Connections(): ReactNode {
  const mayEdit = useMay()('PUT /v1/connections/{slug}');
  const query = useAll(['connections'], (page) => api.GET('/v1/connections', { params: { query: page } }));
  const integrations = useIntegrations().data;
  const vendorOf = ({ integration }: Connection): Item<'/v1/integrations'> | undefined =>
    integrations?.find(({ slug }) => slug === integration);

  function actions(connection: Connection): ReactNode {
    const { slug } = connection;
    const vendor = vendorOf(connection);
    return (
      <>
        <DialogButton {...MINOR} wide label="Tools" title={`Tools of ${slug}`}>
          {() => <ConnectionTools connection={slug} operations={vendor?.operations ?? []} />}
        </DialogButton>
        {mayEdit && vendor?.sign_in && (
          <SignInButton begin={() => api.POST('/v1/connections/{slug}/sign-in', bySlug(slug))} />
        )}
        {mayEdit && (
          <ActionButton
            {...MINOR}
            call={() => api.POST('/v1/connections/{slug}/check', bySlug(slug))}
            onDone={({ ok, detail }) =>
              ok ? announce('The connection works.') : announceFailure(new Error(detail))
            }
          >
            Check
          </ActionButton>
        )}
      </>
    );
  }

  return (
    <Resources
      noun="connection"
      about="Your accounts with stores, helpdesks and other services."
      query={query}
      mayEdit={mayEdit}
      Editor={ConnectionForm}
      actions={actions}
      columns={{ Service: (connection) => vendorOf(connection)?.name, ID: ({ slug }) => slug }}
      remove={(params) => api.DELETE('/v1/connections/{slug}', { params })}
    />
  );
}
