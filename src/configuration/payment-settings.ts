import { z } from 'zod';
import { amountSchema, currencySchema, fitsCurrency } from '../platform/currency.js';
import { labelSchema, slugSchema } from '../platform/http/validation.js';

const depositSchema = z
  .strictObject({ name: labelSchema, amount: amountSchema, currency: currencySchema })
  .check(fitsCurrency('amount'));

const shareSchema = z.number().min(0).max(1).default(0.5);

export const paymentSettingsSchema = z.strictObject({
  connection: slugSchema.describe('A Stripe connection with a webhook_secret'),
  success_url: z.httpUrl().max(2000).describe('Where Stripe sends the customer once they have paid'),
  // Stripe keeps a link for a day at most.
  hold_seconds: z
    .number()
    .positive()
    .max(23 * 3600)
    .default(1800)
    .describe('How long an unpaid order or booking is held'),
  guest_share: shareSchema.describe(
    "The part of a product's stock that unverified customers may hold between them",
  ),
  customer_share: shareSchema.describe("The part of a product's stock that one customer may hold unpaid"),
  deposits: z
    .record(slugSchema, depositSchema)
    .default({})
    .describe('What take_payment may ask for without an order or a booking'),
});
