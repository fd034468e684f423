import { z } from 'zod';
import { limitSchema, seqCursorSchema } from '../platform/http/paging.js';
import { periodFields } from '../platform/http/period.js';
import { labelSchema, timestampSchema } from '../platform/http/validation.js';
import { exportedEntrySchema, hashSchema } from './chain.js';

export const auditQuery = z.strictObject({
  limit: limitSchema,
  cursor: seqCursorSchema.optional(),
  actor: labelSchema.optional().describe("A key's id, `root` or `system`"),
  action: labelSchema.optional(),
  subject: labelSchema.optional(),
  ...periodFields,
});
export type AuditQuery = z.output<typeof auditQuery>;

export const auditEntrySchema = z.object({
  ...exportedEntrySchema.shape,
  at: timestampSchema,
  actor_name: z.string(),
});
export type AuditEntryView = z.output<typeof auditEntrySchema>;

export const verifyQuery = z.strictObject({
  head: hashSchema.optional().describe('An earlier head, which the trail must still hold'),
});
export type VerifyQuery = z.output<typeof verifyQuery>;
