import { z } from 'zod';
import { newConversationSchema } from '../conversations/conversation.schema.js';

export const toolTestSchema = newConversationSchema
  .pick({ customer: true, metadata: true })
  .extend({
    arguments: z.record(z.string(), z.unknown()).default({}),
    send: z.boolean().default(false).describe('Really sends a write. For admins only, and audited'),
  })
  .prefault({});
export type ToolTest = z.output<typeof toolTestSchema>;

export const toolTestResultSchema = z.object({
  status: z.enum(['rendered', 'succeeded', 'failed', 'unknown']).describe('`rendered`: nothing was sent'),
  request: z
    .object({
      method: z.string(),
      url: z.string(),
      headers: z.record(z.string(), z.string()),
      body: z.string().optional(),
    })
    .optional()
    .describe('With its secrets hidden'),
  error: z.string().optional(),
  result: z.string().optional().describe('What the model would read'),
  response: z.unknown().optional(),
  duration_ms: z.int().optional(),
});
export type ToolTestResult = z.output<typeof toolTestResultSchema>;
