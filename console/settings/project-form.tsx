import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import type { Project } from '../api/configuration.js';
import { useMe } from '../shell/session.js';
import { CheckField, NumberField, SelectField, TagsField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Panel } from '../ui/page.js';
import { changesIn, usePatchForm } from '../ui/patch-form.js';
import { HoursFields, toHours, toHoursPatch } from './business-hours.js';

const PRESETS = [
  { value: 'default', label: "Each tool's own rules" },
  { value: 'strict', label: 'Strict: every action needs a person' },
];

export function ProjectForm({ project }: { project: Project }): ReactNode {
  const isAdmin = useMe().role === 'admin';
  const form = usePatchForm({ team_email: '', ...project, hours: toHours(project) });
  const zones = [...new Set([project.timezone, 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  const { hours, team_email, ...changes } = changesIn(form);
  const body = {
    ...changes,
    team_email: team_email === '' ? null : team_email,
    business_hours: hours && toHoursPatch(hours),
  };
  return (
    <Form
      form={form}
      submit="Save settings"
      call={() => api.PATCH('/v1/project', { body })}
      done="Saved."
      onDone={() => form.setInitialValues(form.getValues())}
    >
      <Panel title="Safety">
        <CheckField
          name="writes_paused"
          label="Pause all actions"
          description="Agents still answer, look things up and hand over. Approved actions wait."
        />
        <SelectField name="policy_preset" label="Rules" data={PRESETS} />
        <NumberField
          name="max_pending_approvals"
          label="Most approvals waiting in one conversation"
          allowDecimal={false}
          required
        />
        <NumberField
          name="max_turns_per_day"
          label="Most replies a day in one conversation"
          allowDecimal={false}
          required
        />
        <NumberField
          name="max_tokens_per_day"
          label="Most tokens a day in one conversation"
          allowDecimal={false}
          thousandSeparator
          required
        />
      </Panel>
      {isAdmin && (
        <Panel title="About the project">
          <TextField name="name" label="Name" required />
          <SelectField name="timezone" label="Time zone" data={zones} />
          <TextField
            name="team_email"
            type="email"
            label="Team email"
            description="Where callback requests go."
          />
          <TagsField
            name="allowed_origins"
            label="Sites that may show the chat widget"
            description="Such as https://shop.example. Press Enter after each."
          />
        </Panel>
      )}
      <Panel
        title="Business hours"
        about={`In ${form.values.timezone} time. With none, you are always open.`}
      >
        <HoursFields />
      </Panel>
    </Form>
  );
}
