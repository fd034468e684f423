import { z } from 'zod';
import { attributeSchema, customerClaimSchema } from '../customers/customer.schema.js';

const attributeNameSchema = z.string().regex(/^[\w-]{1,64}$/);

/** A field that is left out stays, and null removes an attribute. */
export const profileChangesSchema = customerClaimSchema.extend({
  attributes: z.record(attributeNameSchema, attributeSchema.nullable()).optional(),
});
export type ProfileChanges = z.output<typeof profileChangesSchema>;
