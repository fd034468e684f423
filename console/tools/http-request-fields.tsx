import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { AreaField, SecretField, SelectField, TextField } from '../ui/fields.js';
import { PairsField } from '../ui/list-field.js';
import type { HttpToolValues } from './http-tool-values.js';

const AUTH_KINDS = [
  { value: 'none', label: 'None' },
  { value: 'bearer', label: 'Bearer token' },
  { value: 'basic', label: 'User name and password' },
  { value: 'api_key', label: 'API key in a header' },
  { value: 'query', label: 'API key in the query' },
];

const AUTH_FIELDS = {
  none: null,
  bearer: <SecretField name="http.auth.token" label="Token" required />,
  basic: (
    <>
      <TextField name="http.auth.username" label="User name" />
      <SecretField name="http.auth.password" label="Password" />
    </>
  ),
  api_key: (
    <>
      <TextField name="http.auth.header" label="Header" required />
      <SecretField name="http.auth.value" label="Key" required />
    </>
  ),
  query: <PairsField name="http.auth.values" label="Keys" noun="key" />,
};

const BODY_KINDS = [
  { value: 'automatic', label: 'The inputs that are not used elsewhere' },
  { value: 'pairs', label: 'Fields that I list' },
  { value: 'json', label: 'Nested fields, as JSON' },
  { value: 'template', label: 'A template' },
];

const BODY_FIELDS = {
  automatic: null,
  pairs: <PairsField name="bodyPairs" label="Body fields" noun="field" />,
  json: <AreaField name="http.body" label="Body fields" required />,
  template: <AreaField name="http.body" label="Body template" required />,
};

export function RequestFields({ values: { http, bodyKind } }: { values: HttpToolValues }): ReactNode {
  return (
    <>
      <Group align="start" gap="xs">
        <SelectField name="http.method" label="Method" data={['GET', 'POST', 'PUT', 'PATCH', 'DELETE']} />
        <TextField
          name="http.url"
          label="URL"
          placeholder="https://shop.example/orders/{{ order_id }}"
          flex="1 1 16rem"
          required
        />
      </Group>
      <Group align="start" gap="xs" className="list-row">
        <SelectField name="http.auth.type" label="Authentication" data={AUTH_KINDS} />
        {AUTH_FIELDS[http.auth.type]}
      </Group>
      <PairsField name="http.query" label="Query" noun="query value" />
      <PairsField
        name="http.headers"
        label="Headers"
        noun="header"
        about="Saved values show as [hidden]. Leave that in place to keep them."
      />
      {(http.method !== 'GET' || bodyKind !== 'automatic') && (
        <>
          <Group align="start" gap="xs" className="list-row">
            <SelectField name="bodyKind" label="Body" data={BODY_KINDS} />
            <SelectField name="http.content_type" label="Sent as" data={['json', 'form']} />
          </Group>
          {BODY_FIELDS[bodyKind]}
        </>
      )}
    </>
  );
}
