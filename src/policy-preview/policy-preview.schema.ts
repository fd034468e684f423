import { z } from 'zod';
import { EXECUTION_STATUSES } from '../executions/lifecycle.js';
import { policySchema } from '../executions/policy.js';
import { periodFields } from '../platform/http/period.js';
import { timestampSchema } from '../platform/http/validation.js';

export const OUTCOMES = ['allowed', 'auto_approved', 'needs_approval', 'blocked'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const previewRequestSchema = z.strictObject({
  policy: z
    .record(z.string(), z.unknown())
    .describe("Merged into the tool's policy as by PATCH: lists are replaced, and null removes a field"),
  ...periodFields,
  limit: z
    .int()
    .min(1)
    .max(100_000)
    .default(10_000)
    .describe('Only this many of the newest calls are replayed'),
});
export type PreviewRequest = z.output<typeof previewRequestSchema>;

const outcomeSchema = z.enum(OUTCOMES);
const countsSchema = z.record(outcomeSchema, z.int());

const exampleSchema = z.object({
  execution_id: z.uuid(),
  conversation_id: z.uuid(),
  arguments: z.record(z.string(), z.unknown()).describe('Redacted'),
  summary: z.string().nullable(),
  amount: z.number().nullable(),
  currency: z.string().nullable(),
  status: z.enum(EXECUTION_STATUSES).describe('How the call really ended'),
  error: z.string().nullable(),
  created_at: timestampSchema,
});
export type Example = z.output<typeof exampleSchema>;

const groupSchema = z.object({
  actual: outcomeSchema,
  proposed: outcomeSchema,
  reason: z.string().nullable().describe("The proposed policy's refusal code, or `possible_duplicate`"),
  count: z.int(),
  examples: z.array(exampleSchema).describe('The newest few'),
});
export type Group = z.output<typeof groupSchema>;

export const previewSchema = z.object({
  policy: policySchema.required().describe('The proposed policy, with every default filled in'),
  calls: z.int(),
  truncated: z.boolean().describe('The period holds more calls than `limit`'),
  first_call_at: timestampSchema.nullable(),
  actual: countsSchema,
  proposed: countsSchema,
  changed: z.int().describe('Calls whose outcome would differ'),
  groups: z.array(groupSchema).describe('Changed outcomes first, then by size'),
});
export type Preview = z.output<typeof previewSchema>;
