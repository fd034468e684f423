import { IANAZone } from 'luxon';
import { z } from 'zod';
import { labelSchema, slugSchema } from '../platform/http/validation.js';
import { businessHoursSchema } from './business-hours.js';
import { mailboxSchema } from '../platform/mail/mailer.js';
import { paymentSettingsSchema } from './payment-settings.js';
import type { ResourceKind } from './resource-kind.js';

/** Written as a browser writes it in the `Origin` header, so that equal text is the same origin. */
const originSchema = z
  .string()
  .max(300)
  .refine(
    (text) => /^https?:[^*]+$/.test(text) && URL.parse(text)?.origin === text,
    'must be an origin such as "https://shop.example": lower case, with no path, wildcard or default port',
  );

export const projectSettingsSchema = z.strictObject({
  name: labelSchema,
  timezone: z
    .string()
    .refine((zone) => IANAZone.isValidZone(zone), 'must be an IANA time zone, such as "Europe/Paris"')
    .default('UTC'),
  business_hours: businessHoursSchema.optional(),
  allowed_origins: z
    .array(originSchema)
    .max(100)
    .default([])
    .describe('The sites whose pages may use browser tokens'),
  writes_paused: z.boolean().default(false),
  policy_preset: z.enum(['default', 'strict']).default('default'),
  max_pending_approvals: z.int().min(1).max(100).default(10),
  max_turns_per_day: z.int().min(1).default(1000).describe('In one conversation'),
  max_tokens_per_day: z.int().min(1).default(20_000_000).describe('In one conversation'),
  retention_days: z
    .int()
    .min(1)
    .max(36_500)
    .optional()
    .describe("A quiet conversation's content is removed after this long"),
  team_email: mailboxSchema.optional().describe('Where callback requests go'),
  payments: paymentSettingsSchema.optional(),
  calendar_connection: slugSchema.optional().describe('The Google Calendar connection that bookings go on'),
  guest_order_check: z
    .boolean()
    .default(false)
    .describe("An order's number and email reveal its shipping status"),
  profile_fields: z
    .array(
      z
        .string()
        .regex(
          /^(name|email|phone|external_id|attributes\.[\w-]{1,64})$/,
          'must be name, email, phone, external_id or attributes.<name>',
        ),
    )
    .max(100)
    .default(['name', 'email', 'phone'])
    .describe('What get_customer_profile shows'),
});

export type ProjectSettings = z.output<typeof projectSettingsSchema>;

/** A project has exactly one of these. */
export const SETTINGS_SLUG = 'settings';

export const PROJECT_SETTINGS: ResourceKind<ProjectSettings> = {
  name: 'project',
  noun: 'project',
  schema: projectSettingsSchema,
  links: ({ payments, calendar_connection }) => [
    { field: 'payments.connection', kind: 'connections', slug: payments?.connection },
    { field: 'calendar_connection', kind: 'connections', slug: calendar_connection },
  ],
  policyFields: [
    'business_hours',
    'writes_paused',
    'policy_preset',
    'max_pending_approvals',
    'max_turns_per_day',
    'max_tokens_per_day',
  ],
};
