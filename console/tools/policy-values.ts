import type { Tool } from '../api/configuration.js';
import { given } from '../ui/form.js';
import { inputsOf, takesText } from './arguments-fields.js';

type Policy = Tool['policy'];
type Limit = Policy['rate_limits'][number];

export type PolicyValues = Omit<
  Policy,
  'required_approvers' | 'auto_approve_when' | 'rate_limits' | 'approval_timeout_seconds'
> & {
  required_approvers: string;
  timeout_hours: number;
  auto_approve_when: { argument: string; at_most: number | string; one_of: string[] }[];
  rate_limits: (Required<Omit<Limit, 'max'>> & { max: number | string })[];
};

export function toValues({ policy, stated_policy }: Tool): PolicyValues {
  const { approval_timeout_seconds, ...rules } = { ...policy, ...stated_policy };
  return {
    ...rules,
    required_approvers: String(rules.required_approvers),
    timeout_hours: approval_timeout_seconds / 3600,
    auto_approve_when: rules.auto_approve_when.map(({ argument, at_most, one_of = [] }) => ({
      argument,
      at_most: at_most ?? '',
      one_of: one_of.map(String),
    })),
    rate_limits: rules.rate_limits.map((limit) => ({ sum: '', ...limit })),
  };
}

/** A list of values holds text, and a condition compares by type. */
function typedLike(tool: Tool, argument: string, text: string): string | number | boolean {
  const input = inputsOf(tool).find(({ name }) => name === argument);
  if (!input || takesText(input)) return text;
  if (input.type === 'boolean') return text === 'true';
  return Number.isNaN(Number(text)) ? text : Number(text);
}

/** The edited fields, as a merge patch for the tool's policy. */
export function toPatch(tool: Tool, changes: Partial<PolicyValues>): Partial<Policy> {
  const { required_approvers, timeout_hours, auto_approve_when, rate_limits, ...plain } = changes;
  return {
    ...plain,
    required_approvers: required_approvers === undefined ? undefined : (Number(required_approvers) as 1 | 2),
    approval_timeout_seconds: timeout_hours === undefined ? undefined : timeout_hours * 3600,
    auto_approve_when: auto_approve_when?.map(({ argument, at_most, one_of }) => ({
      argument,
      at_most: at_most === '' ? undefined : Number(at_most),
      one_of: one_of.length > 0 ? one_of.map((text) => typedLike(tool, argument, text)) : undefined,
    })),
    rate_limits: rate_limits?.map((limit) => ({ ...limit, max: Number(limit.max), sum: given(limit.sum) })),
  };
}
