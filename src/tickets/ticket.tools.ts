import { z } from 'zod';
import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { defineBuiltin } from '../tools/builtin/define-builtin.js';
import { optionalText } from '../tools/builtin/optional-text.js';
import type { CustomerHistory } from './customer-history.js';
import { ticketRequestSchema } from './ticket.schema.js';
import type { Raised, Tickets } from './tickets.js';

const RESULTS: Record<Raised['outcome'], string> = {
  created: 'A new ticket was opened.',
  added: 'The customer already has an open ticket, which now holds this request too. No other was opened.',
  full: 'Not recorded: the customer already has an open ticket, and it takes no more requests.',
};

export function createSupportTicketTool(tickets: Tickets): Builtin {
  return defineBuiltin({
    name: 'create_support_ticket',
    title: 'Create support ticket',
    description:
      'Opens a ticket for a problem that the team has to follow up. If the customer has an open ticket, adds to that one and returns it.',
    effect: 'write',
    input: ticketRequestSchema,
    repeatable: true,
    prepare: (call) => ({ summary: `Open a ticket: ${call.arguments.subject}` }),

    async commit(call, conversation) {
      const { outcome, ticket } = await tickets.raise(conversation, call.arguments);
      const { id, status, subject } = ticket;
      const text = JSON.stringify({ result: RESULTS[outcome], ticket: { id, status, subject } });
      return outcome === 'full' ? { kind: 'failed', code: 'ticket_full', text } : { kind: 'succeeded', text };
    },
  });
}

const searchSchema = z.strictObject({
  query: optionalText('A few keywords. Leave it out for the most recent ones'),
});

export function searchTicketsTool(history: CustomerHistory): Builtin {
  return defineBuiltin({
    name: 'search_tickets',
    title: 'Search tickets',
    description: "Searches this customer's tickets and earlier conversations.",
    effect: 'read',
    input: searchSchema,
    identity: ['id'],

    async run(call) {
      const found = await history.search(call.context, call.arguments.query);
      return { kind: 'succeeded', text: JSON.stringify(found) };
    },
  });
}
