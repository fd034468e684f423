import { z } from 'zod';
import { messageSchema } from '../conversations/conversation.schema.js';
import { executionSchema } from '../executions/execution.schema.js';
import { slugSchema } from '../platform/http/validation.js';

const tokensSchema = z.object({ input: z.int(), cached: z.int(), output: z.int() });

export const runSchema = z
  .object({
    reply: messageSchema,
    scenario: slugSchema.nullable(),
    tools: z
      .array(
        executionSchema.pick({
          id: true,
          tool: true,
          effect: true,
          status: true,
          decision: true,
          error: true,
          duration_ms: true,
        }),
      )
      .describe('The calls that the reply made or reports on, as they stand now'),
    sources: z.array(z.object({ article: z.string(), title: z.string() })),
    model_calls: z.array(z.object({ model: z.string(), outcome: z.string(), latency_ms: z.int() })),
    tokens: tokensSchema.describe('As far as the provider reports them'),
    duration_ms: z.int().describe('From the message or outcome that called for the reply'),
  })
  .meta({ id: 'Run' });
export type Run = z.output<typeof runSchema>;
