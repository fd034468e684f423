import { z } from 'zod';
import { customerSchema } from '../customers/customer.schema.js';
import { pageQuery } from '../platform/http/paging.js';
import { timestampSchema } from '../platform/http/validation.js';

export const customersQuery = pageQuery.extend({
  identifier: z
    .string()
    .trim()
    .max(320)
    .optional()
    .describe('An external id, email or phone, verified or only claimed'),
});
export type CustomersQuery = z.output<typeof customersQuery>;

export const customerRecordSchema = customerSchema.extend({ created_at: timestampSchema });
export type CustomerRecordView = z.output<typeof customerRecordSchema>;

export const customerExportSchema = z.looseObject({
  exported_at: timestampSchema,
  customer: customerRecordSchema,
  related_customers: z.array(z.uuid()).describe('Unverified records that may be the same person'),
});
export type CustomerExport = z.output<typeof customerExportSchema>;

export const erasedSchema = z.object({
  customers: z.array(z.uuid()).describe('The customer, and the unverified records that went with them'),
  conversations: z.int(),
});
export type Erased = z.output<typeof erasedSchema>;
