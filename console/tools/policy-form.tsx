import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bySlug } from '../api/client.js';
import { useChannels, useProject, type Tool } from '../api/configuration.js';
import { DialogButton } from '../ui/dialog.js';
import { CheckField, NumberField, SelectField, TagsField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { choices } from '../ui/format.js';
import { ListField } from '../ui/list-field.js';
import { Panel } from '../ui/page.js';
import { changesIn, usePatchForm } from '../ui/patch-form.js';
import { Notice } from '../ui/states.js';
import { inputsOf } from './arguments-fields.js';
import { PolicyPreview } from './policy-preview.js';
import { toPatch, toValues } from './policy-values.js';

const APPROVERS = [
  { value: '1', label: 'One person' },
  { value: '2', label: 'Two people' },
];

export function PolicyForm({ tool }: { tool: Tool }): ReactNode {
  const form = usePatchForm(toValues(tool));
  const channels = useChannels().data?.map(({ slug }) => slug);
  const isStrict = useProject().data?.policy_preset === 'strict';
  // A prepared amount can be judged too, though it is no input. A rule that names one must show as it is.
  const inputs = [
    ...new Set([
      ...inputsOf(tool).map(({ name }) => name),
      ...(tool.type === 'integration' ? ['amount'] : []),
      ...(tool.stated_policy.auto_approve_when ?? []).map(({ argument }) => argument),
      ...tool.policy.rate_limits.flatMap(({ sum }) => sum ?? []),
    ]),
  ];
  const patch = toPatch(tool, changesIn(form));
  return (
    <Form
      form={form}
      submit="Save rules"
      otherButtons={
        <DialogButton wide variant="default" label="Preview on past calls">
          {() => <PolicyPreview slug={tool.slug} policy={patch} />}
        </DialogButton>
      }
      call={() => api.PATCH('/v1/tools/{slug}', { ...bySlug(tool.slug), body: { policy: patch } })}
      done="Saved. The rules apply from the next call."
      onDone={() => form.setInitialValues(form.getValues())}
    >
      {isStrict && (
        <Notice tone="info">
          This project is strict: every action needs a person, whatever is set here.
        </Notice>
      )}
      <Panel title="Approval">
        <CheckField name="require_approval" label="A person must approve each call" />
        {form.values.require_approval && <ApprovalRules inputs={inputs} />}
      </Panel>
      <Panel title="Who and how often">
        <CheckField name="require_verified_customer" label="Only for verified customers" />
        {tool.effect === 'write' && (
          <CheckField name="prevent_duplicates" label="Catch the same request being made twice" />
        )}
        <TagsField
          name="channels"
          label="Only on these channels"
          description="Leave it empty for all."
          data={channels}
        />
        <Limits inputs={inputs} />
      </Panel>
    </Form>
  );
}

function ApprovalRules({ inputs }: { inputs: string[] }): ReactNode {
  return (
    <>
      <Group align="start" gap="xs" className="list-row">
        <SelectField name="required_approvers" label="Approvers" data={APPROVERS} />
        <NumberField name="timeout_hours" label="Hours until it expires" decimalScale={3} required />
      </Group>
      <CheckField name="business_hours_only" label="Count business hours only" />
      <ListField
        name="auto_approve_when"
        label="Approve automatically when"
        noun="condition"
        blank={{ argument: inputs[0] ?? '', at_most: '', one_of: [] }}
        about="All must hold. “At most” bounds a verified customer's total over 24 hours, so splitting a request gains nothing."
      >
        {(path) => (
          <>
            <SelectField name={`${path}.argument`} label="Input" data={inputs} required />
            <NumberField name={`${path}.at_most`} label="At most" />
            <TagsField name={`${path}.one_of`} label="One of" />
          </>
        )}
      </ListField>
    </>
  );
}

function Limits({ inputs }: { inputs: string[] }): ReactNode {
  const counted = [
    { value: '', label: 'Calls' },
    ...inputs.map((value) => ({ value, label: `Total of ${value}` })),
  ];
  return (
    <ListField
      name="rate_limits"
      label="Limits"
      noun="limit"
      blank={{ max: 100, sum: '', per: 'day', scope: 'project' }}
    >
      {(path) => (
        <>
          <NumberField name={`${path}.max`} label="Up to" required />
          <SelectField name={`${path}.sum`} label="Counting" data={counted} />
          <SelectField
            name={`${path}.per`}
            label="Per"
            data={choices(['minute', 'hour', 'day', 'week', 'lifetime'])}
          />
          <SelectField
            name={`${path}.scope`}
            label="For each"
            data={choices(['project', 'customer', 'conversation'])}
          />
        </>
      )}
    </ListField>
  );
}
