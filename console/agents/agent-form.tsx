import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, bySlug, type Body } from '../api/client.js';
import { toolChoices, useTools, type Agent } from '../api/configuration.js';
import { AreaField, CheckField, ManyField, TextField } from '../ui/fields.js';
import { Form, given } from '../ui/form.js';
import type { EditorProps } from '../ui/resources.js';
import { ThenShowSecret } from '../ui/shown-once.js';
import { SlugField } from '../ui/slug-field.js';

const MESSAGES = {
  handoff_message: 'When it hands over to a person',
  holding_message: 'When the model is slow',
  fallback_message: 'When it cannot answer',
};

const BLANK = {
  slug: '',
  name: '',
  instructions: '',
  model: '',
  tools: [] as string[],
  handoff_message: '',
  holding_message: '',
  fallback_message: '',
};

export function AgentForm({ item, taken, onDone }: EditorProps<Agent>): ReactNode {
  const form = useForm({
    initialValues: {
      ...BLANK,
      ...item,
      handoff: { rules: '', url: '', ...item?.handoff },
      picksTools: Boolean(item?.tools),
    },
  });
  const tools = useTools().data;
  const toAgent = ({ picksTools, ...agent }: typeof form.values): Body<'/v1/agents/{slug}'> => ({
    ...agent,
    model: given(agent.model),
    tools: picksTools ? agent.tools : undefined,
    handoff: { rules: given(agent.handoff.rules), url: given(agent.handoff.url) },
    handoff_message: given(agent.handoff_message),
    holding_message: given(agent.holding_message),
    fallback_message: given(agent.fallback_message),
  });
  return (
    <ThenShowSecret label="Signing secret for the handoff URL" onDone={onDone}>
      {(finish) => (
        <Form
          form={form}
          submit="Save agent"
          call={(values) => api.PUT('/v1/agents/{slug}', { ...bySlug(values.slug), body: toAgent(values) })}
          done="Saved."
          onDone={({ handoff }) => finish(handoff?.secret)}
        >
          {!item && <SlugField taken={taken} />}
          <TextField name="name" label="Name" required />
          <AreaField
            name="instructions"
            label="Instructions"
            description="Its tone, and what it should know in every conversation."
            minRows={5}
          />
          <CheckField
            name="picksTools"
            label="Choose its tools"
            description="Otherwise it has every HTTP tool that no scenario mentions."
          />
          {form.values.picksTools && <ManyField name="tools" label="Tools" data={toolChoices(tools)} />}
          <TextField name="model" label="Model" placeholder="The server's default" />
          <AreaField name="handoff.rules" label="When to hand over to a person" />
          <TextField
            name="handoff.url"
            label="Handoff URL"
            description="Optional. It gets a signed POST with the transcript."
          />
          {Object.entries(MESSAGES).map(([name, when]) => (
            <AreaField
              key={name}
              name={name}
              label={`${when}, it says`}
              placeholder="A standard message"
              minRows={1}
            />
          ))}
        </Form>
      )}
    </ThenShowSecret>
  );
}
