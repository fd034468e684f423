import { z } from 'zod';
import type { ToolDescription } from './tool.js';

/** A tool's input from a Zod schema. The gate then refuses all that the schema refuses, refinements included. */
export function zodInput(input: z.ZodObject): Pick<ToolDescription, 'inputSchema' | 'argumentFault'> {
  const { $schema, ...inputSchema } = z.toJSONSchema(input, { io: 'input' });
  return {
    inputSchema,
    argumentFault: (args) =>
      input
        .safeParse(args)
        .error?.issues.map(({ path, message }) => `${['arguments', ...path].join('/')}: ${message}`)
        .join('; '),
  };
}
