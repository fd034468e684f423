import { z } from 'zod';
import { actorSchema } from '../access/actors.js';
import { messageSchema } from '../conversations/conversation.schema.js';
import { customerFilterSchema, customerSchema } from '../customers/customer.schema.js';
import { toolNameSchema } from '../executions/execution.schema.js';
import { orderedPageQuery } from '../platform/http/paging.js';
import { timestampSchema } from '../platform/http/validation.js';
import { APPROVAL_STATUSES } from './approval.entity.js';

const statusSchema = z.enum(APPROVAL_STATUSES);

export const approvalsQuery = orderedPageQuery.extend({
  status: statusSchema.optional(),
  conversation: z.guid().optional(),
  tool: toolNameSchema.optional(),
  customer: customerFilterSchema.optional(),
  claimed: z.enum(['me', 'none']).optional(),
  expires_within_seconds: z.coerce
    .number()
    .int()
    .min(1)
    .max(366 * 86_400)
    .optional(),
});
export type ApprovalsQuery = z.output<typeof approvalsQuery>;

const remarks = z.strictObject({
  reason: z.string().max(4000).optional().describe('Stays internal'),
  customer_message: z.string().max(4000).optional(),
});
export const remarksSchema = remarks.default({});
export const withdrawalSchema = remarks.pick({ reason: true }).default({});

export const claimSchema = z
  .strictObject({ force: z.boolean().default(false).describe("Overrides a colleague's claim") })
  .prefault({});
export type Claim = z.output<typeof claimSchema>;

export const batchSchema = remarks.extend({
  ids: z
    .array(z.guid().toLowerCase())
    .min(1)
    .max(200)
    .refine((ids) => new Set(ids).size === ids.length, 'must not repeat an id'),
  decision: z.enum(['approve', 'deny']),
});
export type Batch = z.output<typeof batchSchema>;

export const batchResultSchema = z.object({
  id: z.uuid(),
  ok: z.boolean(),
  status: statusSchema.optional(),
  error: z.looseObject({ status: z.int(), code: z.string(), detail: z.string() }).optional(),
});
export type BatchResult = z.output<typeof batchResultSchema>;

export const withdrawnSchema = z.object({
  id: z.uuid(),
  status: statusSchema,
  tool: z.string(),
  conversation_id: z.uuid(),
  execution_id: z.uuid(),
});
export type Withdrawn = z.output<typeof withdrawnSchema>;

export const approvalSchema = withdrawnSchema
  .extend({
    title: z.string(),
    summary: z.string().nullable().describe('What the tool says that it would do'),
    amount: z.number().nullable(),
    currency: z.string().nullable(),
    arguments: z.record(z.string(), z.unknown()).describe('Redacted'),
    redacted: z.boolean().describe('Whether any of the arguments is hidden'),
    possible_duplicate: z.boolean(),
    customer: customerSchema,
    recent_messages: z
      .array(messageSchema.pick({ role: true, text: true, created_at: true }))
      .describe('Redacted, oldest first'),
    required_approvers: z.int(),
    approved_by: z.array(actorSchema),
    claimed_by: actorSchema.nullable(),
    decided_by: actorSchema.nullable(),
    decided_at: timestampSchema.nullable(),
    reason: z.string().nullable(),
    customer_message: z.string().nullable(),
    reply_window_closes_at: timestampSchema
      .nullable()
      .describe('After this, the channel holds replies until the customer writes again'),
    expires_at: timestampSchema,
    created_at: timestampSchema,
  })
  .meta({ id: 'Approval' });
export type ApprovalView = z.output<typeof approvalSchema>;
