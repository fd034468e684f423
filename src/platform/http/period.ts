import { And, LessThan, MoreThanOrEqual, type FindOperator } from 'typeorm';
import { z } from 'zod';
import { Problem } from './problem.js';

const timeSchema = z.iso
  .datetime({ offset: true, error: 'must be a time such as "2027-01-31T09:00:00Z"' })
  .transform((text) => new Date(text));

/** For a query's schema. */
export const periodFields = {
  from: timeSchema.optional().describe('Inclusive'),
  to: timeSchema.optional().describe('Exclusive'),
};

export interface AskedPeriod {
  from?: Date;
  to?: Date;
}

export function refuseBackwards({ from, to }: AskedPeriod): void {
  if (from && to && from > to) throw Problem.invalid({ field: 'from', message: 'must not be after "to"' });
}

/** The filter for a time column. */
export function during({ from, to }: AskedPeriod): FindOperator<Date> | undefined {
  refuseBackwards({ from, to });
  const bounds = [from && MoreThanOrEqual(from), to && LessThan(to)].filter((bound) => bound !== undefined);
  return bounds.length > 0 ? And(...bounds) : undefined;
}
