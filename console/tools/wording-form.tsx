import type { ReactNode } from 'react';
import { api, bySlug } from '../api/client.js';
import type { Tool } from '../api/configuration.js';
import { AreaField, SelectField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Panel } from '../ui/page.js';
import { changesIn, usePatchForm } from '../ui/patch-form.js';

export function WordingFields(): ReactNode {
  return (
    <>
      <TextField
        name="title"
        label="Title"
        description="What your team sees, such as “Refund order”."
        required
      />
      <AreaField
        name="description"
        label="Description"
        description="Tells the model when and why to use it."
        required
      />
    </>
  );
}

export const EFFECT_CHOICES = [
  { value: 'write', label: 'Acts: needs approval by default' },
  { value: 'read', label: 'Only looks things up' },
];

/** What can be changed of a tool that is defined elsewhere. */
export function WordingForm({ tool: { slug, type, title, description, effect } }: { tool: Tool }): ReactNode {
  const form = usePatchForm({ title, description, effect });
  return (
    <Panel title="What it is">
      <Form
        form={form}
        submit="Save"
        call={() => api.PATCH('/v1/tools/{slug}', { ...bySlug(slug), body: changesIn(form) })}
        done="Saved."
        onDone={() => form.setInitialValues(form.getValues())}
      >
        <WordingFields />
        {type === 'mcp' && <SelectField name="effect" label="Effect" data={EFFECT_CHOICES} />}
      </Form>
    </Panel>
  );
}
