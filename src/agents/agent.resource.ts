import { z } from 'zod';
import { endpointSchema, generateSecret, hideSecret, keepSecret } from '../channels/endpoint.js';
import type { Link, ResourceKind } from '../configuration/resource-kind.js';
import { labelSchema, slugSchema } from '../platform/http/validation.js';

/** The built-in tool with which an agent hands off. A `support` key decides its approvals, and no others. */
export const TRANSFER_TOOL = 'transfer_to_human';

export const DEFAULT_FALLBACK_MESSAGE =
  "I'm sorry, I can't help with this right now. I've passed the conversation to our team, and someone will reply here.";
export const DEFAULT_HANDOFF_MESSAGE =
  "I've passed the conversation to our team, and someone will reply here.";
const DEFAULT_HOLDING_MESSAGE =
  "I'm sorry, this is taking longer than usual. I have your message and will reply here as soon as I can.";

const handoffSchema = endpointSchema.partial().extend({
  rules: z
    .string()
    .max(10_000)
    .optional()
    .describe('When the agent should hand the conversation to a person'),
});

const agentSchema = z.strictObject({
  name: labelSchema,
  instructions: z.string().max(100_000),
  model: labelSchema.optional(),
  tools: z.array(slugSchema).max(500).optional(),
  tool_descriptions: z.record(slugSchema, z.string().min(1).max(4000)).optional(),
  handoff: handoffSchema.optional(),
  handoff_message: z.string().trim().min(1).max(4000).default(DEFAULT_HANDOFF_MESSAGE),
  fallback_message: z.string().trim().min(1).max(4000).default(DEFAULT_FALLBACK_MESSAGE),
  holding_message: z.string().trim().min(1).max(4000).default(DEFAULT_HOLDING_MESSAGE),
});

export type Agent = z.output<typeof agentSchema>;

export function toolsNamedBy(agent: Agent | undefined): (Link & { slug: string })[] {
  return [
    ...(agent?.tools ?? []).map((slug, index) => ({ slug, field: `tools.${index}` })),
    ...Object.keys(agent?.tool_descriptions ?? {}).map((slug) => ({
      slug,
      field: `tool_descriptions.${slug}`,
    })),
  ].map((link) => ({ ...link, kind: 'tools' }));
}

export const AGENTS: ResourceKind<Agent> = {
  name: 'agents',
  noun: 'agent',
  schema: agentSchema,
  computed: { hints: z.array(z.string()).describe('Advice on how the agent is set up') },
  links: toolsNamedBy,
  hideSecrets: (agent) => (agent.handoff ? { ...agent, handoff: hideSecret(agent.handoff) } : agent),
  keepSecrets: (next, previous) =>
    next.handoff ? { ...next, handoff: keepSecret(next.handoff, previous.handoff) } : next,
  generateSecrets({ handoff }) {
    const generated = handoff?.url ? generateSecret(handoff) : undefined;
    return generated && { handoff: generated };
  },
};
