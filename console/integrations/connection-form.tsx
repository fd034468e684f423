import { useForm } from '@mantine/form';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, bySlug, type Body, type Item } from '../api/client.js';
import { useAll } from '../api/queries.js';
import { SecretField, SelectField, TextField } from '../ui/fields.js';
import { Form, given } from '../ui/form.js';
import { inWords } from '../ui/format.js';
import type { EditorProps } from '../ui/resources.js';
import { SlugField } from '../ui/slug-field.js';

export const useIntegrations = (): UseQueryResult<Item<'/v1/integrations'>[]> =>
  useAll(['integrations'], () => api.GET('/v1/integrations'), { staleTime: 'static' });

const NO_CREDENTIALS: Record<string, string> = {};

/** The credential fields come from the integration's own declaration. */
export function ConnectionForm({ item, taken, onDone }: EditorProps<Item<'/v1/connections'>>): ReactNode {
  const integrations = useIntegrations().data ?? [];
  const form = useForm({
    initialValues: {
      slug: '',
      integration: '',
      credentials: NO_CREDENTIALS,
      base_url: '',
      ...item,
    },
  });
  // One vendor's secrets must not be left in another's fields.
  form.watch('integration', () => form.setFieldValue('credentials', NO_CREDENTIALS));
  const { integration, credentials } = form.values;
  const vendors = integrations.map(({ slug, name }) => ({ value: slug, label: name }));
  return (
    <Form
      form={form}
      submit="Save connection"
      call={({ slug, base_url }) =>
        api.PUT('/v1/connections/{slug}', {
          ...bySlug(slug),
          body: {
            integration: integration as Body<'/v1/connections/{slug}'>['integration'],
            credentials: Object.fromEntries(Object.entries(credentials).filter(([, value]) => value)),
            base_url: given(base_url),
          },
        })
      }
      done="Saved. Check it, then choose its tools."
      onDone={onDone}
    >
      <SelectField name="integration" label="Service" data={vendors} disabled={Boolean(item)} required />
      {!item && <SlugField taken={taken} />}
      {integrations
        .find(({ slug }) => slug === integration)
        ?.credentials.map(({ name, help, secret, required }) => {
          const Field = secret ? SecretField : TextField;
          return (
            <Field
              key={name}
              name={`credentials.${name}`}
              value={credentials[name] ?? ''}
              label={inWords(name)}
              description={help}
              required={required}
            />
          );
        })}
      <TextField
        name="base_url"
        label="Other address"
        description="Optional: a sandbox or proxy, in place of the service's own."
      />
    </Form>
  );
}
