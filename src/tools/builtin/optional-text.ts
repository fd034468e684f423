import { z } from 'zod';

/** Models often write an empty string for an argument that they mean to leave out. */
export function optionalText(
  description: string,
  schema: z.ZodType<string, string> = z.string().max(500),
): z.ZodType<string | undefined> {
  return z
    .string()
    .trim()
    .transform((text) => text || undefined)
    .pipe(schema.optional())
    .optional()
    .describe(description);
}
