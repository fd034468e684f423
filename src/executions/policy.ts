import { z } from 'zod';
import type { ProjectSettings } from '../configuration/project-settings.js';
import { slugSchema } from '../platform/http/validation.js';
import type { ToolDescription } from './tool.js';

const argumentName = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,100}$/u, "must be an argument's name");
const seconds = z
  .number()
  .positive()
  .max(90 * 86_400);

const conditionSchema = z
  .strictObject({
    argument: argumentName,
    at_most: z.number().min(0).optional(),
    one_of: z
      .array(z.union([z.string(), z.number(), z.boolean()]))
      .min(1)
      .max(1000)
      .optional(),
  })
  .refine(({ at_most, one_of }) => at_most !== undefined || one_of !== undefined, 'needs at_most or one_of');

const rateLimitSchema = z.strictObject({
  max: z.number().min(0),
  per: z.enum(['minute', 'hour', 'day', 'week', 'lifetime']).default('day'),
  scope: z.enum(['project', 'customer', 'conversation']).default('project'),
  sum: argumentName.optional().describe('Caps the total of this argument in place of the count'),
});
export type RateLimit = z.output<typeof rateLimitSchema>;

/** What a manager sets. A field left out has a default that depends on the tool. */
export const policySchema = z.strictObject({
  enabled: z.boolean().default(true),
  require_approval: z.boolean().optional(),
  required_approvers: z.literal([1, 2]).optional(),
  approval_timeout_seconds: seconds.optional(),
  remind_after_seconds: seconds.optional(),
  business_hours_only: z.boolean().optional().describe('The deadline and the reminder count open hours only'),
  auto_approve_when: z.array(conditionSchema).max(20).optional(),
  rate_limits: z.array(rateLimitSchema).max(20).optional(),
  channels: z.array(slugSchema).max(100).optional(),
  require_verified_customer: z.boolean().optional(),
  prevent_duplicates: z.boolean().optional(),
});
export type StatedPolicy = z.output<typeof policySchema>;

/** The rules in force, with every default filled in. */
export type Policy = Required<StatedPolicy>;

export function effectivePolicy(
  stated: StatedPolicy,
  tool: ToolDescription,
  project: Pick<ProjectSettings, 'policy_preset'>,
): Policy {
  const isWrite = tool.effect === 'write';
  const usualRate = { max: isWrite ? 10 : 60, per: 'minute' } as const;
  const timeout = stated.approval_timeout_seconds ?? 86_400;
  const policy: Policy = {
    require_approval: isWrite || Boolean(stated.auto_approve_when?.length),
    required_approvers: 1,
    approval_timeout_seconds: timeout,
    remind_after_seconds: timeout * 0.75,
    business_hours_only: false,
    auto_approve_when: [],
    rate_limits: [{ ...usualRate, scope: 'conversation' }],
    channels: [],
    require_verified_customer: Boolean(tool.identity?.length),
    prevent_duplicates: isWrite && !tool.repeatable,
    ...stated,
  };
  if (project.policy_preset !== 'strict') return policy;
  return {
    ...policy,
    ...(isWrite && { require_approval: true, auto_approve_when: [] }),
    rate_limits: [...policy.rate_limits, { ...usualRate, scope: 'project' }],
  };
}
