import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, bySlug, type Body, type Item } from '../api/client.js';
import { useChannels } from '../api/configuration.js';
import { useMay } from '../shell/session.js';
import { SelectField } from '../ui/fields.js';
import { Form, given } from '../ui/form.js';
import { Resources, type EditorProps } from '../ui/resources.js';
import { ThenShowSecret } from '../ui/shown-once.js';
import { SlugField } from '../ui/slug-field.js';
import { Aside, type Columns } from '../ui/table.js';
import { BLANK_ENDPOINT, EndpointFields } from './endpoint-fields.js';
import { BLANK_META, MetaFields, toMetaChannel } from './meta-fields.js';

type Channel = Item<'/v1/channels'>;

const TYPES: Record<Channel['type'], string> = {
  webhook: 'Webhook: replies are sent to you',
  api: 'API: you fetch replies',
  whatsapp: 'WhatsApp',
  facebook: 'Messenger',
  instagram: 'Instagram',
};

const COLUMNS: Columns<Channel> = {
  ID: ({ slug }) => slug,
  Kind: (channel) => (
    <>
      {TYPES[channel.type]}
      {'url' in channel && <Aside>{channel.url}</Aside>}
      {channel.inbound_url && (
        <div className="verbatim">Give Meta this callback URL: {channel.inbound_url}</div>
      )}
    </>
  ),
};

export function Channels(): ReactNode {
  return (
    <Resources
      noun="channel"
      about="How customers' messages come in, and replies go out."
      query={useChannels()}
      columns={COLUMNS}
      mayEdit={useMay()('PUT /v1/channels/{slug}')}
      Editor={ChannelForm}
      remove={(params) => api.DELETE('/v1/channels/{slug}', { params })}
    />
  );
}

function ChannelForm({ item, taken, onDone }: EditorProps<Channel>): ReactNode {
  const form = useForm({
    initialValues: { ...BLANK_ENDPOINT, ...BLANK_META, type: 'webhook' as Channel['type'], ...item },
  });
  const { slug, type, url, secret, max_attempts } = form.values;
  function toChannel(): Body<'/v1/channels/{slug}'> {
    if (type === 'api') return { type };
    return type === 'webhook'
      ? { type, url, secret: given(secret), max_attempts }
      : toMetaChannel(type, form.values);
  }
  return (
    <ThenShowSecret label="Signing secret" onDone={onDone}>
      {(finish) => (
        <Form
          form={form}
          submit="Save channel"
          call={() => api.PUT('/v1/channels/{slug}', { ...bySlug(slug), body: toChannel() })}
          done="Saved."
          onDone={(saved) => finish('secret' in saved ? saved.secret : undefined)}
        >
          {!item && <SlugField taken={taken} />}
          <SelectField
            name="type"
            label="Kind"
            data={Object.entries(TYPES).map(([value, label]) => ({ value, label }))}
            disabled={Boolean(item)}
          />
          {type === 'webhook' ? (
            <EndpointFields />
          ) : (
            type !== 'api' && <MetaFields type={type} isNew={!item} />
          )}
        </Form>
      )}
    </ThenShowSecret>
  );
}
