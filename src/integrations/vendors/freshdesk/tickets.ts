import {
  changesInWords,
  excerpt,
  HELPDESK,
  isOwner,
  MESSAGES_SHOWN,
  noneIfMissing,
  path,
  requireOwner,
  textToHtml,
  type Operation,
  type Owner,
} from '../../kit/index.js';
import { list, read, write, type Api, type Given } from './account.js';

interface Ticket {
  id: number;
  subject: string;
  status: number;
  priority: number;
  updated_at: string;
  description_text?: string;
  requester_id: number;
  requester?: { email?: string | null };
}

interface Entry {
  user_id: number;
  body_text: string;
  private: boolean;
  created_at: string;
}

const STATUSES = { open: 2, pending: 3, solved: 4, closed: 5 };
const PRIORITIES = { low: 1, normal: 2, high: 3, urgent: 4 };

/** An account can add statuses of its own. */
function nameOf(codes: Record<string, number>, code: number): string {
  return Object.keys(codes).find((name) => codes[name] === code) ?? 'other';
}

function show({ id, subject, status, priority, updated_at }: Ticket): object {
  return {
    id,
    subject,
    status: nameOf(STATUSES, status),
    priority: nameOf(PRIORITIES, priority),
    updated_at,
  };
}

async function owned(api: Api, owner: Owner, id: number): Promise<Ticket> {
  const ticket = await api.get<Ticket>(path`/tickets/${id}`, { include: 'requester' });
  requireOwner(owner, ticket.requester?.email);
  return ticket;
}

function entry(about: typeof HELPDESK.addNote, kind: 'reply' | 'notes'): Operation<Given> {
  return write({
    ...about,
    async prepare(api, { ticket_id, text }, customer) {
      const { id } = await owned(api, customer, ticket_id);
      return { summary: `${about.title} ${id}`, plan: { id, body: textToHtml(text) } };
    },
    async send(api, { id, body }) {
      await api.post(path`/tickets/${id}/${kind}`, {
        json: kind === 'notes' ? { body, private: true } : { body },
      });
      return { ticket_id: id, added: true };
    },
  });
}

export const ticketOperations = [
  read({
    ...HELPDESK.listTickets,
    async run(api, _, customer) {
      const query = {
        email: customer.email,
        include: 'requester',
        // Without it, only tickets of the last 30 days come back.
        updated_since: '2010-01-01T00:00:00Z',
        order_by: 'updated_at',
        order_type: 'desc',
      };
      const isTheirs = ({ requester }: Ticket): boolean => isOwner(customer, requester?.email);
      return (await list(api, '/tickets', query, 20, isTheirs).catch(noneIfMissing)).map(show);
    },
  }),
  read({
    ...HELPDESK.getTicket,
    async run(api, { ticket_id }, customer) {
      const ticket = await owned(api, customer, ticket_id);
      const route = path`/tickets/${ticket_id}/conversations`;
      const entries = await list<Entry>(api, route, { per_page: 100 }, Infinity, (each) => !each.private);
      const messages = entries
        .toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at))
        .slice(0, MESSAGES_SHOWN)
        .map(({ user_id, created_at, body_text }) => ({
          from_customer: user_id === ticket.requester_id,
          at: created_at,
          text: excerpt(body_text),
        }));
      return { ...show(ticket), description: excerpt(ticket.description_text ?? ''), messages };
    },
  }),
  write({
    ...HELPDESK.createTicket,
    prepare: (_, { subject, text, priority }, { email }) =>
      Promise.resolve({
        summary: `Open the ticket "${subject}"`,
        plan: {
          email,
          subject,
          description: textToHtml(text),
          status: STATUSES.open,
          priority: PRIORITIES[priority],
        },
      }),
    send: async (api, json) => show(await api.post('/tickets', { json })),
  }),
  entry(HELPDESK.replyToTicket, 'reply'),
  entry(HELPDESK.addNote, 'notes'),
  write({
    ...HELPDESK.updateTicket,
    async prepare(api, { ticket_id, status, priority }, customer) {
      const { id } = await owned(api, customer, ticket_id);
      const json = { status: status && STATUSES[status], priority: priority && PRIORITIES[priority] };
      return { summary: `Set ticket ${id}'s ${changesInWords({ status, priority })}`, plan: { id, json } };
    },
    send: async (api, { id, json }) => show(await api.send('PUT', path`/tickets/${id}`, { json })),
  }),
];
