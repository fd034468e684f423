import { z } from 'zod';

export const overviewQuery = z.strictObject({
  days: z.coerce
    .number()
    .int()
    .min(1)
    .max(90)
    .default(7)
    .describe("Days in the project's time zone, today included"),
});
export type OverviewQuery = z.output<typeof overviewQuery>;

const figuresSchema = z.object({
  conversations: z.int().describe('Those that began in the period. The other figures are about them'),
  resolved: z.int(),
  resolved_without_person: z.int().describe('Never handed off or taken over'),
  input_tokens: z.int(),
  output_tokens: z.int(),
});
export type Figures = z.output<typeof figuresSchema>;

export const overviewSchema = figuresSchema.extend({
  approvals_decided: z.int().describe('Asked for in the period, and approved or denied by a person'),
  median_decision_ms: z.number().nullable(),
  days: z.array(figuresSchema.extend({ date: z.iso.date() })).describe('Oldest first'),
});
export type OverviewView = z.output<typeof overviewSchema>;
