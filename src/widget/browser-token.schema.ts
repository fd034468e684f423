import { z } from 'zod';
import { timestampSchema } from '../platform/http/validation.js';

export const tokenRequestSchema = z
  .strictObject({ ttl_seconds: z.int().min(1).max(3600).default(900) })
  .prefault({});
export type TokenRequest = z.output<typeof tokenRequestSchema>;

export const browserTokenSchema = z.object({
  conversation_id: z.uuid(),
  token: z.string(),
  expires_at: timestampSchema,
});
export type BrowserToken = z.output<typeof browserTokenSchema>;
