import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { answerOf, api, bySlug, type Answer, type Call } from '../api/client.js';
import { AreaField, CheckField, NumberField, SelectField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { ListField } from '../ui/list-field.js';
import { Panel } from '../ui/page.js';
import { SlugField } from '../ui/slug-field.js';
import { RequestFields } from './http-request-fields.js';
import {
  BLANK_PARAMETER,
  toDefinition,
  toValues,
  type HttpTool,
  type HttpToolValues,
} from './http-tool-values.js';
import { EFFECT_CHOICES, WordingFields } from './wording-form.js';

const TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object'];

interface Props {
  tool?: HttpTool;
  taken?: string[];
  onDone?: (slug: string) => void;
}

export function HttpToolForm({ tool, taken = [], onDone }: Props): ReactNode {
  const form = useForm({ initialValues: toValues(tool) });

  async function save(values: HttpToolValues): Call<Answer<'/v1/tools/{slug}'>> {
    const address = bySlug(values.slug);
    // A manager may have tightened the rules while this form was open.
    const current = tool && (await answerOf(api.GET('/v1/tools/{slug}', address)));
    return api.PUT('/v1/tools/{slug}', { ...address, body: toDefinition(values, current?.policy) });
  }

  return (
    <Form form={form} submit="Save tool" call={save} done="Saved." onDone={({ slug }) => onDone?.(slug)}>
      <Panel title="What it is">
        {!tool && <SlugField label="Name for the model" taken={taken} />}
        <WordingFields />
        {tool?.input_schema ? (
          <AreaField name="input_schema" label="Inputs, as JSON Schema" required />
        ) : (
          <Inputs />
        )}
      </Panel>
      <Panel
        title="The request"
        about="Write {{ order_id }} for an input, or {{ context.customer.email }} for the verified customer."
      >
        <RequestFields values={form.values} />
        <SelectField
          name="effect"
          label="Effect"
          data={[{ value: '', label: 'By method: GET looks up, the others act' }, ...EFFECT_CHOICES]}
        />
        <CheckField
          name="http.idempotent"
          label="The endpoint honours Idempotency-Key"
          description="Only then is an action sent again when its answer was lost."
        />
      </Panel>
      <Panel title="The answer">
        <AreaField
          name="http.response_template"
          label="What the model reads"
          description="Optional, such as “Refund {{ id }} is {{ status }}”. Without it, the model reads the whole answer."
        />
        <NumberField name="http.timeout_seconds" label="Seconds to wait" required />
      </Panel>
    </Form>
  );
}

function Inputs(): ReactNode {
  return (
    <ListField
      name="parameters"
      label="Inputs"
      about="What the model fills in."
      noun="input"
      blank={BLANK_PARAMETER}
    >
      {(path) => (
        <>
          <TextField name={`${path}.name`} label="Name" required />
          <SelectField name={`${path}.type`} label="Type" data={TYPES} />
          <TextField name={`${path}.description`} label="Hint for the model" />
          <CheckField name={`${path}.required`} label="Required" mb={8} />
          <CheckField name={`${path}.sensitive`} label="Sensitive" mb={8} />
        </>
      )}
    </ListField>
  );
}
