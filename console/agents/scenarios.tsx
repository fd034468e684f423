import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, bySlug, type Item } from '../api/client.js';
import { agentChoices, useAgents } from '../api/configuration.js';
import { useAll } from '../api/queries.js';
import { useMay } from '../shell/session.js';
import { MINOR } from '../ui/action-button.js';
import { DialogButton } from '../ui/dialog.js';
import { AreaField, CheckField, SelectField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Resources, type EditorProps } from '../ui/resources.js';
import { SlugField } from '../ui/slug-field.js';
import { Status } from '../ui/status.js';
import { Aside, type Columns } from '../ui/table.js';
import { StepsField } from './steps-field.js';

type Scenario = Item<'/v1/scenarios'>;

const COLUMNS: Columns<Scenario> = {
  Scenario: ({ title, description, enabled }) => (
    <>
      {title} {!enabled && <Status is="off" />}
      <Aside>{description}</Aside>
    </>
  ),
  Agent: ({ agent }) => agent,
  Tools: ({ tools }) => tools.join(', '),
};

export function Scenarios(): ReactNode {
  const mayEdit = useMay()('PUT /v1/scenarios/{slug}');
  const query = useAll(['scenarios'], (page) => api.GET('/v1/scenarios', { params: { query: page } }));
  return (
    <Resources
      noun="scenario"
      about="Steps for one kind of request. To start from examples, add them on the Agents tab."
      query={query}
      columns={COLUMNS}
      mayEdit={mayEdit}
      Editor={ScenarioForm}
      remove={(params) => api.DELETE('/v1/scenarios/{slug}', { params })}
      actions={({ title, instructions }) =>
        !mayEdit && (
          <DialogButton {...MINOR} wide label="Steps" title={title}>
            {() => <Text className="verbatim">{instructions}</Text>}
          </DialogButton>
        )
      }
    />
  );
}

function ScenarioForm({ item, taken, onDone }: EditorProps<Scenario>): ReactNode {
  const agents = agentChoices(useAgents().data);
  const form = useForm({
    initialValues: {
      slug: '',
      agent: agents[0]?.value ?? '',
      title: '',
      description: '',
      instructions: '',
      enabled: true,
      ...item,
    },
  });
  return (
    <Form
      form={form}
      submit="Save scenario"
      call={(body) => api.PUT('/v1/scenarios/{slug}', { ...bySlug(body.slug), body })}
      done="Saved."
      onDone={onDone}
    >
      {!item && <SlugField taken={taken} />}
      <SelectField name="agent" label="Agent" data={agents} required />
      <TextField name="title" label="Title" required />
      <AreaField
        name="description"
        label="When it applies"
        description="The model chooses a scenario by this."
        required
      />
      <StepsField name="instructions" />
      <CheckField name="enabled" label="Switched on" />
    </Form>
  );
}
