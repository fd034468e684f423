import { z } from 'zod';
import { PRIORITIES } from '../conversations/conversation.entity.js';
import { customerFilterSchema } from '../customers/customer.schema.js';
import { pageQuery } from '../platform/http/paging.js';
import { timestampSchema } from '../platform/http/validation.js';

const TICKET_STATUSES = ['open', 'closed'] as const;
export type TicketStatus = (typeof TICKET_STATUSES)[number];

export const ticketRequestSchema = z.strictObject({
  subject: z.string().trim().min(1).max(200).describe('The problem in one line'),
  description: z.string().trim().min(1).max(10_000).describe('The details. The customer may read them'),
  priority: z.enum(PRIORITIES).default('normal'),
});
export type TicketRequest = z.output<typeof ticketRequestSchema>;

export const newTicketSchema = ticketRequestSchema.extend({ customer_id: z.uuid() });
export type NewTicket = z.output<typeof newTicketSchema>;

export const ticketChangesSchema = z
  .strictObject({ status: z.enum(TICKET_STATUSES), priority: z.enum(PRIORITIES) })
  .partial();
export type TicketChanges = z.output<typeof ticketChangesSchema>;

export const ticketsQuery = pageQuery.extend({
  customer: customerFilterSchema.optional(),
  status: z.enum(TICKET_STATUSES).optional(),
});
export type TicketsQuery = z.output<typeof ticketsQuery>;

export const ticketSchema = z.object({
  id: z.uuid(),
  customer_id: z.uuid(),
  conversation_id: z.uuid().nullable(),
  status: z.enum(TICKET_STATUSES),
  priority: z.enum(PRIORITIES),
  subject: z.string(),
  description: z.string(),
  follow_ups: z
    .array(z.object({ subject: z.string(), description: z.string() }))
    .describe('What the customer raised while the ticket was open'),
  created_at: timestampSchema,
  updated_at: timestampSchema,
});
export type TicketView = z.output<typeof ticketSchema>;
