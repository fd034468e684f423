import { z } from 'zod';
import type { Link, ResourceKind } from '../configuration/resource-kind.js';
import { messageTextSchema, newConversationSchema } from '../conversations/conversation.schema.js';
import { argumentsSchema, mockSchema } from '../conversations/mock.js';
import { EXECUTION_STATUSES } from '../executions/lifecycle.js';
import { labelSchema, slugSchema } from '../platform/http/validation.js';

const MAX_LINES = 50;
const MAX_CALLS = 200;

const phraseSchema = z.string().trim().min(1).max(4000);
const callPattern = z.strictObject({ tool: slugSchema, arguments: argumentsSchema.optional() });

const decisionSchema = callPattern.partial().extend({
  decision: z.enum(['approve', 'deny', 'expire']),
  customer_message: phraseSchema.optional(),
  after_line: z
    .int()
    .min(1)
    .max(MAX_LINES)
    .optional()
    .describe('Waits until this many lines have been answered'),
});
export type ScriptedDecision = z.output<typeof decisionSchema>;

const expectedCallSchema = callPattern.extend({
  needs_approval: z.boolean().optional().describe('Whether it had to wait for a person'),
  status: z.enum(EXECUTION_STATUSES).optional().describe('Without it, any call that the gate did not block'),
  times: z.int().min(1).optional().describe('Exactly this often. Without it, at least once'),
});
export type ExpectedCall = z.output<typeof expectedCallSchema>;

const expectationsSchema = z
  .strictObject({
    scenario: slugSchema.nullable().optional().describe('Is chosen at some point. With null, none ever is'),
    calls: z.array(expectedCallSchema).max(MAX_CALLS).optional(),
    never_calls: z.array(callPattern).max(MAX_CALLS).optional().describe('Not even tried'),
    handoff: z.boolean().optional(),
    reply_contains: z.array(phraseSchema).max(50).optional().describe('Each is in some reply, in any case'),
    reply_excludes: z.array(phraseSchema).max(50).optional(),
    criteria: z.array(phraseSchema).max(10).optional().describe('Each is judged by the model'),
  })
  .refine(
    (expected) => Object.values(expected).some((value) => !Array.isArray(value) || value.length > 0),
    'needs at least one expectation',
  );
export type Expectations = z.output<typeof expectationsSchema>;

const simulationSchema = newConversationSchema
  .omit({ text: true })
  .extend({
    description: phraseSchema.optional(),
    lines: z.array(messageTextSchema).min(1).max(MAX_LINES).optional().describe('What the customer writes'),
    goal: phraseSchema.optional().describe('In place of `lines`: what a customer played by the model wants'),
    max_turns: z.int().min(1).max(MAX_LINES).default(8).describe('For a `goal`'),
    model: labelSchema.optional().describe('Plays the customer and judges. The agent keeps its own'),
    mocks: z
      .array(mockSchema)
      .max(MAX_CALLS)
      .default([])
      .describe('The first that matches a call answers it'),
    approvals: z.array(decisionSchema).max(MAX_CALLS).default([]).describe('What none matches stays pending'),
    expect: expectationsSchema,
    timeout_seconds: z.number().positive().max(1800).default(300),
  })
  .refine(({ lines, goal }) => !lines !== !goal, { path: ['lines'], error: 'give either lines or goal' });
export type Simulation = z.output<typeof simulationSchema>;

interface ListedPattern {
  field: string;
  tool?: string;
  after?: string;
  arguments?: Record<string, unknown>;
}

/** Every place where a test describes a call. */
export function patternsIn({ mocks, approvals, expect }: Simulation): ListedPattern[] {
  const lists = { mocks, approvals, 'expect.calls': expect.calls, 'expect.never_calls': expect.never_calls };
  return Object.entries(lists).flatMap(([list, patterns = []]) =>
    patterns.map((pattern, index) => ({ ...pattern, field: `${list}.${index}` })),
  );
}

export function linksOf(test: Simulation): Link[] {
  return [
    { field: 'agent', kind: 'agents', slug: test.agent },
    { field: 'channel', kind: 'channels', slug: test.channel },
    { field: 'expect.scenario', kind: 'scenarios', slug: test.expect.scenario ?? undefined },
    ...patternsIn(test).flatMap(({ field, tool, after }) => [
      { field: `${field}.tool`, kind: 'tools', slug: tool },
      { field: `${field}.after`, kind: 'tools', slug: after },
    ]),
  ];
}

export const SIMULATIONS: ResourceKind<Simulation> = {
  name: 'simulations',
  noun: 'simulation',
  schema: simulationSchema,
  links: linksOf,
};
