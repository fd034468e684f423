import { z } from 'zod';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { labelSchema, slugSchema } from '../platform/http/validation.js';

export const DEFAULT_FALLBACK_MESSAGE =
  "I'm sorry, I can't help with this right now. I've passed the conversation to our team, and someone will reply here.";
const DEFAULT_HOLDING_MESSAGE =
  "I'm sorry, this is taking longer than usual. I have your message and will reply here as soon as I can.";

const agentSchema = z.strictObject({
  name: labelSchema,
  instructions: z.string().max(100_000),
  model: labelSchema.optional(),
  tools: z.array(slugSchema).max(500).optional(),
  tool_descriptions: z.record(slugSchema, z.string().min(1).max(4000)).optional(),
  fallback_message: z.string().trim().min(1).max(4000).default(DEFAULT_FALLBACK_MESSAGE),
  holding_message: z.string().trim().min(1).max(4000).default(DEFAULT_HOLDING_MESSAGE),
});

export type Agent = z.output<typeof agentSchema>;

export const AGENTS: ResourceKind<Agent> = { name: 'agents', noun: 'agent', schema: agentSchema };
