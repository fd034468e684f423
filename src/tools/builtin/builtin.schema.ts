import { z } from 'zod';

/** What a project may say about a built-in tool. A field left out keeps the tool's own value. */
export const builtinToolSchema = z.strictObject({
  type: z.literal('builtin'),
  title: z.string().min(1).max(200).optional(),
  description: z.string().min(1).max(8000).optional(),
  effect: z.enum(['read', 'write']).optional().describe('Cannot be changed'),
});
