import { z } from 'zod';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { endpointSchema, generateSecret, hideSecret, keepSecret, maxAttemptsSchema } from './endpoint.js';
import { hideMetaSecrets, isMetaChannel, keepMetaSecrets, metaChannelSchemas } from './meta-channel.js';

const webhookChannelSchema = z.strictObject({
  type: z.literal('webhook'),
  ...endpointSchema.shape,
  max_attempts: maxAttemptsSchema,
});
export type WebhookChannel = z.output<typeof webhookChannelSchema>;

const channelSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('api') }),
  webhookChannelSchema,
  ...metaChannelSchemas,
]);

export type Channel = z.output<typeof channelSchema>;

export const CHANNEL_TYPES: string[] = channelSchema.options.flatMap((option) => [
  ...option.shape.type.values,
]);

export const DEFAULT_CHANNEL = 'api';

export const CHANNELS: ResourceKind<Channel> = {
  name: 'channels',
  noun: 'channel',
  schema: channelSchema,
  presets: { [DEFAULT_CHANNEL]: { type: 'api' } },
  computed: { inbound_url: z.string().optional().describe('Where Meta sends its webhooks') },
  links: (channel) =>
    isMetaChannel(channel) ? [{ field: 'agent', kind: 'agents', slug: channel.agent }] : [],
  hideSecrets(channel) {
    if (isMetaChannel(channel)) return hideMetaSecrets(channel);
    return channel.type === 'webhook' ? hideSecret(channel) : channel;
  },
  keepSecrets(next, previous) {
    if (isMetaChannel(next) && isMetaChannel(previous)) return keepMetaSecrets(next, previous);
    return next.type === 'webhook' && previous.type === 'webhook' ? keepSecret(next, previous) : next;
  },
  generateSecrets: (channel) => (channel.type === 'webhook' ? generateSecret(channel) : undefined),
};
