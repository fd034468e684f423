import { z } from 'zod';
import { customerSchema } from '../customers/customer.schema.js';
import { pageQuery } from '../platform/http/paging.js';
import { timestampSchema } from '../platform/http/validation.js';
import { APPROVAL_STATUSES } from './approval.entity.js';

export const approvalsQuery = pageQuery.extend({
  status: z.enum(APPROVAL_STATUSES).optional(),
  conversation: z.guid().optional(),
});
export type ApprovalsQuery = z.output<typeof approvalsQuery>;

export const remarksSchema = z
  .strictObject({
    reason: z.string().max(4000).optional().describe('Stays internal'),
    customer_message: z.string().max(4000).optional(),
  })
  .default({});

export const approvalSchema = z.object({
  id: z.uuid(),
  status: z.enum(APPROVAL_STATUSES),
  tool: z.string(),
  arguments: z.record(z.string(), z.unknown()).describe('Redacted'),
  possible_duplicate: z.boolean(),
  customer: customerSchema,
  conversation_id: z.uuid(),
  execution_id: z.uuid(),
  expires_at: timestampSchema,
  created_at: timestampSchema,
});
export type ApprovalView = z.output<typeof approvalSchema>;
