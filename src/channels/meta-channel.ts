import { z } from 'zod';
import { slugSchema } from '../platform/http/validation.js';
import { maxAttemptsSchema } from './endpoint.js';

const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'must be the id that Meta shows, as a string');
const secretSchema = z.string().min(1).max(2000);
const REQUIRED_SECRET = 'Write-only, and required when the channel is created';

const fields = {
  agent: slugSchema,
  account_id: idSchema.describe('The id of the phone number, the Page or the Instagram account'),
  access_token: secretSchema
    .regex(/^[!-~]+$/, 'must not hold spaces')
    .optional()
    .describe(REQUIRED_SECRET),
  app_secret: secretSchema.optional().describe(REQUIRED_SECRET),
  verify_token: secretSchema.optional().describe(REQUIRED_SECRET),
  base_url: z.string().max(2000).optional().describe('The Graph API, with its version'),
  quiet_seconds: z.number().min(0).max(60).default(2).describe('How long to wait for more before answering'),
  max_attempts: maxAttemptsSchema,
};

export const metaChannelSchemas = [
  z.strictObject({
    type: z.literal('whatsapp'),
    ...fields,
    template: z
      .strictObject({ name: z.string().min(1).max(512), language: z.string().min(2).max(20) })
      .optional()
      .describe(
        'An approved template without variables, which asks the customer to write after the 24 hours',
      ),
  }),
  z.strictObject({ type: z.literal('facebook'), ...fields }),
  z.strictObject({
    type: z.literal('instagram'),
    ...fields,
    page_id: idSchema
      .optional()
      .describe("For an account that is linked to a Page, and uses the Page's token"),
  }),
] as const;

export type MetaChannel = z.output<(typeof metaChannelSchemas)[number]>;

export const META_TYPES = ['whatsapp', 'facebook', 'instagram'] as const satisfies MetaChannel['type'][];
export const META_SECRETS = ['access_token', 'app_secret', 'verify_token'] as const;

export function isMetaChannel(channel: { type: string } | undefined): channel is MetaChannel {
  return META_TYPES.some((type) => type === channel?.type);
}

export function hideMetaSecrets({ access_token, app_secret, verify_token, ...shown }: MetaChannel): object {
  return shown;
}

/** The access token is sent to `base_url`, so whoever changes that has to know it. */
export function keepMetaSecrets(next: MetaChannel, previous: MetaChannel): MetaChannel {
  const { access_token, app_secret, verify_token, base_url } = previous;
  return { app_secret, verify_token, ...(next.base_url === base_url && { access_token }), ...next };
}
