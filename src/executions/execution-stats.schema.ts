import { z } from 'zod';
import { periodFields } from '../platform/http/period.js';
import { timestampSchema } from '../platform/http/validation.js';
import { toolNameSchema } from './execution.schema.js';

const bucketSchema = z.enum(['minute', 'hour', 'day']);
export type Bucket = z.output<typeof bucketSchema>;

export const statsQuery = z.strictObject({
  ...periodFields,
  tool: toolNameSchema.optional(),
  bucket: bucketSchema.optional(),
});
export type StatsQuery = z.output<typeof statsQuery>;

const figuresSchema = z.object({
  calls: z.int().describe('Includes those that were never sent or are still open'),
  succeeded: z.int(),
  failed: z.int(),
  unknown: z.int(),
  success_rate: z.number().nullable().describe('Of the calls that succeeded, failed or are unknown'),
  mean_ms: z.number().nullable(),
  max_ms: z.int().nullable(),
});
export type Figures = z.output<typeof figuresSchema>;

export const statsSchema = z.object({
  from: timestampSchema,
  to: timestampSchema,
  bucket: bucketSchema,
  data: z.array(
    figuresSchema.extend({
      tool: z.string(),
      p50_ms: z.int().nullable(),
      p95_ms: z.int().nullable(),
      buckets: z.array(figuresSchema.extend({ start: timestampSchema })).describe('Only those with calls'),
    }),
  ),
});
export type Stats = z.output<typeof statsSchema>;
