import { z } from 'zod';
import { EXECUTION_STATUSES } from '../executions/lifecycle.js';
import { pageQuery } from '../platform/http/paging.js';
import { slugSchema, timestampSchema } from '../platform/http/validation.js';

const RUN_STATUSES = ['running', 'passed', 'failed', 'cancelled', 'interrupted'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

/** `error` means that the test could not be carried out, which says nothing about the agent. */
const RESULT_STATUSES = ['passed', 'failed', 'error'] as const;
export type ResultStatus = (typeof RESULT_STATUSES)[number];

export const newRunSchema = z
  .strictObject({
    simulations: z.array(slugSchema).min(1).max(1000).optional().describe('Without it, all of them'),
    repeat: z.int().min(1).max(100).default(1),
    concurrency: z.int().min(1).max(16).default(4),
  })
  .prefault({});
export type NewRun = z.output<typeof newRunSchema>;

const countsSchema = z.object({ passed: z.int(), failed: z.int(), errors: z.int() });
export type Counts = z.output<typeof countsSchema>;

export const runSchema = countsSchema.extend({
  id: z.uuid(),
  status: z.enum(RUN_STATUSES).describe('`interrupted`: the process that ran it stopped'),
  repeat: z.int(),
  total: z.int().describe('The results that it has once it is complete'),
  simulations: z.array(countsSchema.extend({ slug: slugSchema })),
  created_at: timestampSchema,
  finished_at: timestampSchema.nullable(),
});
export type RunView = z.output<typeof runSchema>;

const callLineSchema = z.object({
  kind: z.literal('call'),
  tool: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  needed_approval: z.boolean(),
  status: z.enum(EXECUTION_STATUSES).describe('At the end of the conversation'),
  error: z.string().nullable(),
  result: z.string().nullable().describe('What the model was first told'),
});
export type CallLine = z.output<typeof callLineSchema>;

const lineSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['customer', 'assistant', 'event']), text: z.string() }),
  callLineSchema,
]);
export type Line = z.output<typeof lineSchema>;

const failureSchema = z.object({ expected: z.string(), actual: z.string() });
export type Failure = z.output<typeof failureSchema>;

const reportSchema = z.object({
  failures: z.array(failureSchema),
  error: z.string().nullable(),
  transcript: z.array(lineSchema),
});
export type Report = z.output<typeof reportSchema>;

export const resultSchema = reportSchema.extend({
  id: z.uuid(),
  simulation: slugSchema,
  attempt: z.int().describe('From 1 to `repeat`'),
  status: z.enum(RESULT_STATUSES),
  conversation_id: z.uuid().nullable(),
  duration_ms: z.int(),
});
export type ResultView = z.output<typeof resultSchema>;

export const resultsQuery = pageQuery.extend({
  simulation: slugSchema.optional(),
  status: z.enum(RESULT_STATUSES).optional(),
});
export type ResultsQuery = z.output<typeof resultsQuery>;
