import { z } from 'zod';
import { labelSchema, timestampSchema } from '../platform/http/validation.js';
import { ROLES } from './caller.js';

export const newKeySchema = z.strictObject({ name: labelSchema, role: z.enum(ROLES) });
export type NewKey = z.output<typeof newKeySchema>;

export const rotationSchema = z
  .strictObject({ grace_seconds: z.int().min(0).max(2_592_000).default(86_400) })
  .prefault({});
export type Rotation = z.output<typeof rotationSchema>;

export const keySchema = z.object({
  id: z.uuid(),
  ...newKeySchema.shape,
  created_at: timestampSchema,
  revoked_at: timestampSchema.nullable(),
});
export type KeyView = z.output<typeof keySchema>;

export const issuedKeySchema = keySchema.extend({ key: z.string().describe('Shown only this once') });
export type IssuedKey = z.output<typeof issuedKeySchema>;
