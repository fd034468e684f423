import type { ReactNode } from 'react';
import type { Body } from '../api/client.js';
import { agentChoices, useAgents } from '../api/configuration.js';
import { SecretField, SelectField, TextField } from '../ui/fields.js';
import { given } from '../ui/form.js';

type MetaChannel = Extract<Body<'/v1/channels/{slug}'>, { account_id: string }>;
type MetaType = MetaChannel['type'];

export const BLANK_META = {
  agent: '',
  account_id: '',
  access_token: '',
  app_secret: '',
  verify_token: '',
  page_id: '',
  template: { name: '', language: '' },
};

const ACCOUNTS = { whatsapp: 'Phone number ID', facebook: 'Page ID', instagram: 'Instagram account ID' };
const SECRETS = { access_token: 'Access token', app_secret: 'App secret', verify_token: 'Verify token' };

export function MetaFields({ type, isNew }: { type: MetaType; isNew: boolean }): ReactNode {
  const agents = agentChoices(useAgents().data);
  return (
    <>
      <SelectField name="agent" label="Agent" data={agents} required />
      <TextField name="account_id" label={ACCOUNTS[type]} description="As your Meta app shows it." required />
      {Object.entries(SECRETS).map(([name, label]) => (
        <SecretField
          key={name}
          name={name}
          label={label}
          required={isNew}
          placeholder={isNew ? '' : 'Unchanged'}
        />
      ))}
      {type === 'instagram' && (
        <TextField name="page_id" label="Linked Page's ID" description="Only if the token is the Page's." />
      )}
      {type === 'whatsapp' && (
        <>
          <TextField
            name="template.name"
            label="Template for after 24 hours"
            description="Optional: an approved template that asks the customer to write again."
          />
          <TextField name="template.language" label="Its language" placeholder="en_US" />
        </>
      )}
    </>
  );
}

export function toMetaChannel(
  type: MetaType,
  values: typeof BLANK_META & Pick<MetaChannel, 'base_url' | 'quiet_seconds' | 'max_attempts'>,
): MetaChannel {
  const { agent, account_id, base_url, quiet_seconds, max_attempts, template } = values;
  const common = {
    agent,
    account_id,
    base_url,
    quiet_seconds,
    max_attempts,
    access_token: given(values.access_token),
    app_secret: given(values.app_secret),
    verify_token: given(values.verify_token),
  };
  if (type === 'whatsapp') return { type, ...common, template: template.name ? template : undefined };
  return type === 'instagram' ? { type, ...common, page_id: given(values.page_id) } : { type, ...common };
}
