import { z } from 'zod';
import { customerFilterSchema } from '../customers/customer.schema.js';
import { pageQuery } from '../platform/http/paging.js';
import { periodFields } from '../platform/http/period.js';
import { timestampSchema } from '../platform/http/validation.js';
import { DECISIONS } from './execution.entity.js';
import { EXECUTION_STATUSES } from './lifecycle.js';

export const toolNameSchema = z.string().regex(/^[\w-]{1,64}$/, "must be a tool's name");

export const executionsQuery = pageQuery.extend({
  conversation: z.guid().optional(),
  tool: toolNameSchema.optional(),
  status: z.enum(EXECUTION_STATUSES).optional(),
  customer: customerFilterSchema.optional(),
  ...periodFields,
});
export type ExecutionsQuery = z.output<typeof executionsQuery>;

export const executionSchema = z
  .object({
    id: z.uuid(),
    tool: z.string(),
    effect: z.enum(['read', 'write']),
    status: z.enum(EXECUTION_STATUSES),
    decision: z.enum(DECISIONS),
    error: z.string().nullable(),
    attempts: z.int(),
    duration_ms: z.int().nullable(),
    customer_id: z.uuid(),
    customer_email: z.string().nullable(),
    conversation_id: z.uuid(),
    created_at: timestampSchema,
    finished_at: timestampSchema.nullable(),
  })
  .meta({ id: 'Execution' });
export type ExecutionView = z.output<typeof executionSchema>;

export const executionDetailSchema = executionSchema.extend({
  arguments: z.record(z.string(), z.unknown()),
  response: z.unknown(),
  result: z.string().nullable().describe('What the model was first told'),
});
export type ExecutionDetail = z.output<typeof executionDetailSchema>;

export const settlementSchema = z.strictObject({
  outcome: z.enum(['succeeded', 'failed']),
  note: z.string().max(4000).optional(),
});
export type Settlement = z.output<typeof settlementSchema>;
