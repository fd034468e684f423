import { z } from 'zod';
import type { ResourceKind } from '../configuration/resource-kind.js';

const channelSchema = z.discriminatedUnion('type', [z.strictObject({ type: z.literal('api') })]);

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
};
