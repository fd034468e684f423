import { z } from 'zod';
import { IDENTIFIERS, VERIFIABLE } from './customer.js';

/** Callers often send null or an empty string for what they do not know. The pipe lets an answer's schema describe it. */
const known = (text: z.ZodString): z.ZodType<string | undefined> =>
  text
    .nullish()
    .transform((value) => (value === '' ? undefined : (value ?? undefined)))
    .pipe(z.string().optional());

export const attributeSchema = z.union([z.string().max(1000), z.number(), z.boolean()]);

export const customerClaimSchema = z.strictObject({
  external_id: known(z.string().trim().max(255)).optional(),
  email: known(
    z
      .string()
      .trim()
      .max(320)
      .regex(/^([^\s@]+@[^\s@]+)?$/, 'must be an email address'),
  ).optional(),
  phone: known(z.string().trim().max(64)).optional(),
  name: known(z.string().trim().max(500)).optional(),
  verified: z.boolean().default(false).describe('Vouches for the identifiers given'),
});
export type CustomerClaim = z.output<typeof customerClaimSchema>;

export const customerFilterSchema = z
  .string()
  .max(320)
  .describe("A customer's id, or verified external id, email or phone");

export const customerSchema = z
  .object({
    id: z.uuid(),
    external_id: z.string().nullable(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    sender_id: z
      .string()
      .optional()
      .describe('The type of channel, the account and the id that it has for them'),
    name: z.string().nullable(),
    verified: z.boolean(),
    verified_identifiers: z.array(z.enum(VERIFIABLE)),
    pending: z
      .partialRecord(z.enum(IDENTIFIERS), z.string())
      .optional()
      .describe('Unproven replacements for verified identifiers'),
    attributes: z.record(z.string(), attributeSchema).optional(),
  })
  .meta({ id: 'Customer' });
export type CustomerView = z.output<typeof customerSchema>;
