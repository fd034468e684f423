import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, bySlug, type Body, type Item } from '../api/client.js';
import { agentChoices, toolChoices, useAgents, useTools } from '../api/configuration.js';
import { AreaField, SelectField, TagsField, TextField } from '../ui/fields.js';
import { Form, given, parseJson } from '../ui/form.js';
import { asText, choices } from '../ui/format.js';
import { ListField } from '../ui/list-field.js';
import type { EditorProps } from '../ui/resources.js';
import { SlugField } from '../ui/slug-field.js';

export type Simulation = Item<'/v1/simulations'>;

const EXPECTED_PHRASES = {
  reply_contains: 'Replies must contain',
  reply_excludes: 'Replies must not contain',
  criteria: 'A model must judge these true',
};

export function SimulationForm({ item, taken, onDone }: EditorProps<Simulation>): ReactNode {
  // What the form has no field for, such as a call's expected arguments, is carried along.
  const form = useForm({
    initialValues: {
      slug: '',
      agent: '',
      description: '',
      goal: '',
      approvals: [],
      ...item,
      email: item?.customer?.email ?? '',
      lines: (item ? (item.lines ?? []) : ['']).map((text) => ({ text })),
      mocks: asText(item?.mocks ?? []),
      expect: {
        calls: [],
        never_calls: [],
        reply_contains: [],
        reply_excludes: [],
        criteria: [],
        ...item?.expect,
      },
    },
  });
  const toSimulation = ({ email, ...values }: typeof form.values): Body<'/v1/simulations/{slug}'> => ({
    ...values,
    description: given(values.description),
    customer: form.isDirty('email') ? { ...values.customer, email, verified: true } : values.customer,
    ...(values.lines.length > 0
      ? { lines: values.lines.map(({ text }) => text), goal: undefined }
      : { lines: undefined }),
    mocks: parseJson(values.mocks, 'mocks') as Simulation['mocks'],
  });
  const agents = agentChoices(useAgents().data);
  const tools = toolChoices(useTools().data);
  const toolField = (path: string): ReactNode => (
    <SelectField name={`${path}.tool`} label="Tool" data={tools} required />
  );
  return (
    <Form
      form={form}
      submit="Save simulation"
      call={(values) =>
        api.PUT('/v1/simulations/{slug}', { ...bySlug(values.slug), body: toSimulation(values) })
      }
      done="Saved."
      onDone={onDone}
    >
      {!item && <SlugField taken={taken} />}
      <TextField name="description" label="What it checks" />
      <SelectField name="agent" label="Agent" data={agents} required />
      <TextField name="email" label="Signed in as" description="An email, to play a verified customer." />
      <ListField
        name="lines"
        label="The customer writes"
        about="Remove every line to have a model play the customer."
        noun="line"
        blank={{ text: '' }}
      >
        {(path) => <AreaField name={`${path}.text`} label="Message" minRows={1} required />}
      </ListField>
      {form.values.lines.length === 0 && <AreaField name="goal" label="What the customer wants" required />}
      <ListField
        name="approvals"
        label="A manager decides"
        about="Without a decision, an approval stays waiting."
        noun="decision"
        blank={{ decision: 'approve' }}
      >
        {(path) => (
          <SelectField
            name={`${path}.decision`}
            label="Decision"
            data={choices(['approve', 'deny', 'expire'])}
          />
        )}
      </ListField>
      <ListField name="expect.calls" label="The agent must call" noun="expected call" blank={{ tool: '' }}>
        {toolField}
      </ListField>
      <ListField
        name="expect.never_calls"
        label="The agent must never call"
        noun="forbidden call"
        blank={{ tool: '' }}
      >
        {toolField}
      </ListField>
      {Object.entries(EXPECTED_PHRASES).map(([name, label]) => (
        <TagsField
          key={name}
          name={`expect.${name}`}
          label={label}
          splitChars={[]}
          placeholder="Press Enter after each"
        />
      ))}
      <AreaField name="mocks" label="Made-up answers of tools, as JSON" minRows={1} />
    </Form>
  );
}
