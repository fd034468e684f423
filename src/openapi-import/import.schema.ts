import { z } from 'zod';
import { slugSchema } from '../platform/http/validation.js';

export const importQuery = z.strictObject({
  operations: z
    .string()
    .transform((names) => names.split(','))
    .describe('Names or operation ids, separated by commas'),
  base_url: z
    .string()
    .regex(/^(https?:\/\/|\$\{\w+\})[^?#\s]*$/, 'must be a URL without a query, or a ${VARIABLE}')
    .optional()
    .describe("In place of the document's first server"),
});
export type ImportQuery = z.output<typeof importQuery>;

export const listedOperationSchema = z.object({
  name: slugSchema,
  operation_id: z.string().optional(),
  method: z.string(),
  path: z.string(),
  summary: z.string().optional(),
  effect: z.enum(['read', 'write']),
  unsupported: z.string().optional().describe('Why it cannot become a tool'),
});
export type ListedOperation = z.output<typeof listedOperationSchema>;

export const importedSchema = z
  .object({
    'x-notes': z.array(z.string()).describe('The variables to set, and what was left out'),
    tools: z.record(slugSchema, z.unknown()),
  })
  .describe('A project file, ready for POST /v1/configuration/apply');
export type Imported = z.output<typeof importedSchema>;
