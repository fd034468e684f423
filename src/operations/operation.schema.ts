import { z } from 'zod';
import { limitSchema } from '../platform/http/paging.js';
import { labelSchema, timestampSchema } from '../platform/http/validation.js';
import { OPERATION_KINDS } from './operation.entity.js';

export const RETRYABLE_KINDS = ['failed_reply', 'failed_notification'] as const;
export type RetryableKind = (typeof RETRYABLE_KINDS)[number];

/** When the first page was read, and the last item's place in its group and row id. */
const cursorSchema = z
  .string()
  .transform((text) => text.split('_'))
  .pipe(
    z.tuple([
      z.coerce.number<string>().int().min(0).max(1e13),
      z.coerce.number<string>().int().min(0).max(1e9),
      z.guid(),
    ]),
  );

const groupFilters = { source: labelSchema.optional(), reason: labelSchema.optional() };

export const operationsQuery = z.strictObject({
  limit: limitSchema,
  cursor: cursorSchema.optional(),
  kind: z.enum(OPERATION_KINDS).optional(),
  conversation: z.guid().optional(),
  ...groupFilters,
  grouped: z.stringbool().default(false).describe('List only the oldest item of each group'),
});
export type OperationsQuery = z.output<typeof operationsQuery>;

export const retryQuery = z.strictObject({ kind: z.enum(RETRYABLE_KINDS), ...groupFilters });
export type RetryQuery = z.output<typeof retryQuery>;

const actionSchema = z.object({ method: z.enum(['GET', 'POST']), path: z.string() });
export type Action = z.output<typeof actionSchema>;

export const operationSchema = z
  .object({
    kind: z.enum(OPERATION_KINDS),
    id: z
      .string()
      .describe('The reply, notification, execution, approval, conversation, model or configuration'),
    conversation_id: z.uuid().nullable(),
    reason: z.string(),
    source: z.string(),
    opened_at: timestampSchema,
    action: actionSchema.describe('What is safe to do about it'),
    dismiss: actionSchema.nullable(),
    repeated: z.boolean().describe('The same fault has come more than once in the last 24 hours'),
    group: z
      .object({ open: z.int(), last_24_hours: z.int(), retry: actionSchema.nullable() })
      .describe('The items of the same kind, source and reason'),
  })
  .meta({ id: 'Operation' });
export type OperationView = z.output<typeof operationSchema>;

export const retriedSchema = z.object({ id: z.uuid(), status: z.literal('pending') });
export type Retried = z.output<typeof retriedSchema>;

export const groupRetriedSchema = z.object({
  retried: z.int(),
  remaining: z.int().describe('Past the limit of one request: send it again'),
});
export type GroupRetried = z.output<typeof groupRetriedSchema>;
