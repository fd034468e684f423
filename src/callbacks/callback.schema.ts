import { z } from 'zod';
import { pageQuery } from '../platform/http/paging.js';
import { labelSchema, timestampSchema } from '../platform/http/validation.js';
import { phoneSchema } from '../tools/builtin/customer-words.js';

const statusSchema = z.enum(['open', 'done']);
export type CallbackStatus = z.output<typeof statusSchema>;

export const callbackRequestSchema = z.strictObject({
  name: labelSchema.describe('Whom to ask for'),
  phone: phoneSchema.describe('The number to call, as the customer wrote it'),
  need: z.string().trim().min(1).max(2000).describe('What the call is about, and when it suits'),
});
export type CallbackRequest = z.output<typeof callbackRequestSchema>;

export const callbackChangesSchema = z.strictObject({ status: statusSchema });
export type CallbackChanges = z.output<typeof callbackChangesSchema>;

export const callbacksQuery = pageQuery.extend({ status: statusSchema.optional() });
export type CallbacksQuery = z.output<typeof callbacksQuery>;

export const callbackSchema = z.object({
  id: z.uuid().describe("The same as its execution's"),
  customer_id: z.uuid(),
  conversation_id: z.uuid(),
  status: statusSchema,
  ...callbackRequestSchema.shape,
  created_at: timestampSchema,
});
export type CallbackView = z.output<typeof callbackSchema>;
