import { z } from 'zod';
import { cut } from '../../platform/outbound/answer-text.js';

/** How many messages of a thread, and how many articles, a result holds. */
export const MESSAGES_SHOWN = 20;
export const ARTICLES_SHOWN = 3;

/** One long message or article must leave room for the others. */
export const excerpt = (text: string): string => cut(text, 2000);

export const messageText = z.string().trim().min(1).max(20_000).describe('Plain text');

const priority = z.enum(['low', 'normal', 'high', 'urgent']);
const byTicket = z.strictObject({ ticket_id: z.int().positive().describe('From list_tickets') });
const forCustomer: { boundTo: 'email'[] } = { boundTo: ['email'] };

/** What helpdesks have in common, so that the model meets the same operation at each. */
export const HELPDESK = {
  getCustomer: {
    ...forCustomer,
    name: 'get_customer',
    title: 'Get helpdesk contact',
    description: "The customer's name and phone number, as the helpdesk has them.",
    input: z.strictObject({}),
  },
  listTickets: {
    ...forCustomer,
    name: 'list_tickets',
    title: 'List tickets',
    description: "The customer's tickets, last updated first. For the messages in one, use get_ticket.",
    input: z.strictObject({}),
  },
  getTicket: {
    ...forCustomer,
    name: 'get_ticket',
    title: 'Get ticket',
    description: 'One ticket with its latest public messages, newest first.',
    input: byTicket,
  },
  createTicket: {
    ...forCustomer,
    name: 'create_ticket',
    title: 'Open ticket',
    description: 'Opens a ticket for the customer, who can read it. To add to one that exists, use add_note.',
    input: z.strictObject({
      subject: z.string().trim().min(1).max(200),
      text: messageText,
      priority: priority.default('normal'),
    }),
  },
  replyToTicket: {
    ...forCustomer,
    name: 'reply_to_ticket',
    title: 'Reply to ticket',
    description:
      "Sends the customer a reply on a ticket, in the team's name. To tell the team, use add_note.",
    input: byTicket.extend({ text: messageText }),
  },
  addNote: {
    ...forCustomer,
    name: 'add_note',
    title: 'Add a note to ticket',
    description: 'Adds a note to a ticket that only the team can read.',
    input: byTicket.extend({ text: messageText }),
  },
  updateTicket: {
    ...forCustomer,
    name: 'update_ticket',
    title: 'Update ticket',
    description: "Changes a ticket's status, its priority or both.",
    input: byTicket
      .extend({ status: z.enum(['open', 'pending', 'solved']).optional(), priority: priority.optional() })
      .refine((input) => input.status ?? input.priority, 'status or priority is needed'),
  },
  searchArticles: {
    boundTo: [],
    name: 'search_articles',
    title: 'Search help articles',
    description: 'The public help articles that best match a few keywords, with the start of their text.',
    input: z.strictObject({ query: z.string().trim().min(1).max(200) }),
  },
};

/** For a summary: "status to solved and priority to low". */
export function changesInWords(changes: Record<string, string | undefined>): string {
  return Object.entries(changes)
    .flatMap(([name, value]) => (value ? `${name} to ${value}` : []))
    .join(' and ');
}
