import { z } from 'zod';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { amountSchema, currencySchema, fitsCurrency } from '../platform/currency.js';
import { labelSchema } from '../platform/http/validation.js';

const minutes = z
  .int()
  .min(5)
  .max(24 * 60);

const serviceSchema = z.strictObject({
  name: labelSchema,
  description: z.string().max(1000).optional(),
  duration_minutes: minutes,
  interval_minutes: minutes.optional().describe('From one start to the next. The duration, if left out'),
  capacity: z.int().min(1).max(10_000).default(1).describe('How many guests at one time'),
  max_guests: z.int().min(1).default(10).describe('In one booking'),
  notice_minutes: z.int().min(0).max(525_600).default(0),
  days_ahead: z.int().min(1).max(730).default(90),
  deposit: z
    .strictObject({
      amount: amountSchema,
      currency: currencySchema,
      per: z.enum(['booking', 'guest']).default('booking'),
    })
    .check(fitsCurrency('amount'))
    .optional(),
});
/** Something that can be booked. */
export type Service = z.output<typeof serviceSchema>;

export const SERVICES: ResourceKind<Service> = {
  name: 'booking-services',
  noun: 'booking_service',
  schema: serviceSchema,
};
