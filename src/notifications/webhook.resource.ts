import { z } from 'zod';
import {
  endpointSchema,
  generateSecret,
  hideSecret,
  keepSecret,
  maxAttemptsSchema,
} from '../channels/endpoint.js';
import type { ResourceKind } from '../configuration/resource-kind.js';

const EVENT_TYPES = [
  'message.created',
  'approval.requested',
  'approval.reminder',
  'approval.decided',
  'action.finished',
  'reply.failed',
  'conversation.handoff',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

const webhookSchema = endpointSchema.extend({
  events: z.array(z.enum(EVENT_TYPES)).min(1).max(100),
  max_attempts: maxAttemptsSchema,
});
export type Webhook = z.output<typeof webhookSchema>;

export const WEBHOOKS: ResourceKind<Webhook> = {
  name: 'webhooks',
  noun: 'webhook',
  schema: webhookSchema,
  hideSecrets: hideSecret,
  keepSecrets: keepSecret,
  generateSecrets: generateSecret,
};
