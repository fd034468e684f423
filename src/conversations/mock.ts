import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { slugSchema } from '../platform/http/validation.js';

export const argumentsSchema = z
  .record(z.string(), z.unknown())
  .describe('Each of these arguments must be equal. Others may be anything');

const textSchema = z.string().min(1).max(100_000);

/** What a saved test answers in a tool's place. */
export const mockSchema = z
  .strictObject({
    tool: slugSchema,
    arguments: argumentsSchema.optional(),
    after: slugSchema.optional().describe('Applies only once this tool has run'),
    result: z.unknown().optional().describe('What the model reads: text, or a value that is shown as JSON'),
    error: textSchema.optional().describe('The call fails, and the model reads this'),
    lost: z.literal(true).optional().describe('No answer comes: a read fails, and a write ends as unknown'),
    refusal: textSchema.optional().describe("The tool's `prepare` step refuses, and the model reads this"),
    prepared: z
      .strictObject({
        summary: textSchema,
        amount: z.number().optional(),
        currency: z.string().max(10).optional(),
      })
      .optional()
      .describe("What the tool's `prepare` step finds, for policy to judge"),
  })
  .refine(
    ({ result, error, lost, refusal }) =>
      [result, error, lost, refusal].filter((way) => way !== undefined).length === 1,
    'needs exactly one of result, error, lost and refusal',
  );
export type Mock = z.output<typeof mockSchema>;

interface Call {
  tool: string;
  arguments: Record<string, unknown>;
}

/** What the pattern leaves out matches anything. */
export function matchesCall(pattern: Partial<Call>, call: Call): boolean {
  return (
    (pattern.tool ?? call.tool) === call.tool &&
    Object.entries(pattern.arguments ?? {}).every(([name, value]) =>
      isDeepStrictEqual(call.arguments[name], value),
    )
  );
}
