import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, bySlug, type Item } from '../api/client.js';
import { useAll } from '../api/queries.js';
import { useMay } from '../shell/session.js';
import { MINOR } from '../ui/action-button.js';
import { DialogButton } from '../ui/dialog.js';
import { NumberField, SecretField, TextField } from '../ui/fields.js';
import { Form, given } from '../ui/form.js';
import { fromPairs, PairsField, toPairs } from '../ui/list-field.js';
import { Resources, type EditorProps } from '../ui/resources.js';
import { SlugField } from '../ui/slug-field.js';
import { McpTools } from './mcp-tools.js';
import { SignInButton } from './sign-in-button.js';

export function McpServers(): ReactNode {
  const mayEdit = useMay()('PUT /v1/mcp-servers/{slug}');
  const query = useAll(['mcp-servers'], (page) => api.GET('/v1/mcp-servers', { params: { query: page } }));
  return (
    <Resources
      noun="server"
      about="A server is not told who the customer is. Add only tools that anyone may use, or keep them behind approval."
      query={query}
      mayEdit={mayEdit}
      Editor={ServerForm}
      columns={{ ID: ({ slug }) => slug, URL: ({ url }) => <span className="verbatim">{url}</span> }}
      remove={(params) => api.DELETE('/v1/mcp-servers/{slug}', { params })}
      actions={({ slug }) => (
        <>
          <DialogButton {...MINOR} wide label="Tools" title={`Tools of ${slug}`}>
            {() => <McpTools server={slug} />}
          </DialogButton>
          {mayEdit && <SignInButton begin={() => api.POST('/v1/mcp-servers/{slug}/sign-in', bySlug(slug))} />}
        </>
      )}
    />
  );
}

function ServerForm({ item, taken, onDone }: EditorProps<Item<'/v1/mcp-servers'>>): ReactNode {
  const form = useForm({
    initialValues: {
      slug: '',
      url: '',
      timeout_seconds: 30,
      ...item,
      headers: toPairs(item?.headers),
      oauth: { client_id: '', client_secret: '', scope: '', ...item?.oauth },
    },
  });
  return (
    <Form
      form={form}
      submit="Save server"
      call={({ slug, url, timeout_seconds, headers, oauth: { client_id, client_secret, scope } }) =>
        api.PUT('/v1/mcp-servers/{slug}', {
          ...bySlug(slug),
          body: {
            url,
            timeout_seconds,
            headers: fromPairs(headers),
            oauth: { client_id: given(client_id), client_secret: given(client_secret), scope: given(scope) },
          },
        })
      }
      done="Saved. Now choose its tools."
      onDone={onDone}
    >
      {!item && <SlugField taken={taken} />}
      <TextField name="url" label="URL" placeholder="https://mcp.shop.example/mcp" required />
      <PairsField
        name="headers"
        label="Headers"
        noun="header"
        about="For a key, such as Authorization. Saved values show as [hidden]."
      />
      <TextField
        name="oauth.client_id"
        label="OAuth client ID"
        description="Only for signing in to a server that does not register clients itself."
      />
      <SecretField name="oauth.client_secret" label="OAuth client secret" />
      <TextField name="oauth.scope" label="OAuth scope" />
      <NumberField name="timeout_seconds" label="Seconds to wait" required />
    </Form>
  );
}
