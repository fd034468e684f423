import { z } from 'zod';
import { amountSchema, currencySchema, fitsCurrency } from '../platform/currency.js';
import { labelSchema, timestampSchema } from '../platform/http/validation.js';

export const skuSchema = labelSchema.max(100);

const productFields = {
  name: labelSchema,
  description: z
    .string()
    .max(5000)
    .regex(/^[^\0\p{Cs}]*$/u, 'must be text')
    .nullish(),
  price: amountSchema,
  currency: currencySchema,
  stock: z
    .int()
    .min(0)
    .max(1e9)
    .nullish()
    .describe('Units on hand, held ones included. Null: never runs out'),
};

export const productContentSchema = z.strictObject(productFields).check(fitsCurrency('price'));
export type ProductContent = z.output<typeof productContentSchema>;

export const newProductSchema = z
  .strictObject({ sku: skuSchema, ...productFields })
  .check(fitsCurrency('price'));
export type NewProduct = z.output<typeof newProductSchema>;

export const productSchema = z.object({
  sku: z.string(),
  ...productFields,
  held: z.int().describe('By orders that are not paid yet'),
  available: z.int().nullable(),
  updated_at: timestampSchema,
});
export type ProductView = z.output<typeof productSchema>;

export const importQuery = z.strictObject({
  currency: currencySchema.optional().describe('For rows that name none'),
  decimal: z.enum(['point', 'comma']).optional().describe('Settles a number such as 1.234'),
  charset: labelSchema.optional(),
});
export type ImportOptions = z.output<typeof importQuery>;

export const importReportSchema = z.object({ imported: z.int(), ignored_columns: z.array(z.string()) });
export type ImportReport = z.output<typeof importReportSchema>;
