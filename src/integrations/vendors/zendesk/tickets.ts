import {
  changesInWords,
  collect,
  excerpt,
  HELPDESK,
  MESSAGES_SHOWN,
  notFound,
  path,
  quoted,
  refuse,
  requireOwner,
  type Operation,
  type Owner,
} from '../../kit/index.js';
import { read, search, userOf, write, type Api, type Given, type User } from './account.js';

interface Ticket {
  id: number;
  requester_id: number;
  subject?: string;
  status: string;
  priority?: string | null;
  updated_at: string;
  /** False while it has only internal notes: the customer has never seen such a ticket. */
  is_public?: boolean;
}

interface Comment {
  author_id: number;
  plain_body: string;
  public: boolean;
  created_at: string;
}

/** Without `description`, which is the first comment even when that is internal. */
function show({ id, subject, status, priority, updated_at }: Ticket): object {
  return { id, subject, status, priority, updated_at };
}

async function owned(api: Api, owner: Owner, id: number): Promise<Ticket> {
  const { ticket, users } = await api.get<{ ticket: Ticket; users: User[] }>(path`/tickets/${id}`, {
    include: 'users',
  });
  requireOwner(owner, users.find((user) => user.id === ticket.requester_id)?.email);
  return ticket.is_public === false ? notFound() : ticket;
}

async function requireChangeable(api: Api, owner: Owner, id: number): Promise<void> {
  if ((await owned(api, owner, id)).status === 'closed')
    refuse('A closed ticket cannot be changed. Open a new one.');
}

async function update(api: Api, { id, ticket }: { id: number; ticket: object }): Promise<object> {
  return show((await api.send<{ ticket: Ticket }>('PUT', path`/tickets/${id}`, { json: { ticket } })).ticket);
}

/** `public` is always sent, since its default follows the ticket's first comment. */
function comment(about: typeof HELPDESK.addNote, isPublic: boolean): Operation<Given> {
  return write({
    ...about,
    async prepare(api, { ticket_id: id, text }, customer) {
      await requireChangeable(api, customer, id);
      return {
        summary: `${about.title} ${id}`,
        plan: { id, ticket: { comment: { body: text, public: isPublic } } },
      };
    },
    send: update,
  });
}

export const ticketOperations = [
  read({
    ...HELPDESK.listTickets,
    async run(api, _, customer) {
      const user = await userOf(api, customer);
      if (!user) return [];
      const query = {
        query: `type:ticket requester:${quoted(customer.email)}`,
        sort_by: 'updated_at',
        sort_order: 'desc',
      };
      const isShown = (ticket: Ticket): boolean =>
        ticket.requester_id === user.id && ticket.is_public !== false;
      return (await search(api, { route: '/search', list: 'results', query }, 20, isShown)).map(show);
    },
  }),
  read({
    ...HELPDESK.getTicket,
    async run(api, { ticket_id }, customer) {
      const ticket = await owned(api, customer, ticket_id);
      const comments = await collect(MESSAGES_SHOWN, async (after: string | undefined) => {
        const page = await api.get<{
          comments: Comment[];
          meta?: { has_more: boolean; after_cursor: string };
        }>(path`/tickets/${ticket_id}/comments`, {
          sort: '-created_at',
          page: { size: MESSAGES_SHOWN, after },
        });
        return {
          items: page.comments.filter((each) => each.public),
          next: page.meta?.has_more ? page.meta.after_cursor : undefined,
        };
      });
      const messages = comments.map(({ author_id, created_at, plain_body }) => ({
        from_customer: author_id === ticket.requester_id,
        at: created_at,
        text: excerpt(plain_body),
      }));
      return { ...show(ticket), messages };
    },
  }),
  write({
    ...HELPDESK.createTicket,
    keyLifetimeSeconds: 7200,
    async prepare(api, { subject, text, priority }, customer) {
      const user = await userOf(api, customer);
      const { email } = customer;
      const requester = user ? { requester_id: user.id } : { requester: { name: email, email } };
      return {
        summary: `Open the ticket "${subject}"`,
        plan: { subject, priority, comment: { body: text, public: true }, ...requester },
      };
    },
    async send(api, ticket, key) {
      const request = { json: { ticket }, headers: { 'idempotency-key': key } };
      return show((await api.post<{ ticket: Ticket }>('/tickets', request)).ticket);
    },
  }),
  comment(HELPDESK.replyToTicket, true),
  comment(HELPDESK.addNote, false),
  write({
    ...HELPDESK.updateTicket,
    async prepare(api, { ticket_id: id, ...ticket }, customer) {
      await requireChangeable(api, customer, id);
      return { summary: `Set ticket ${id}'s ${changesInWords(ticket)}`, plan: { id, ticket } };
    },
    send: update,
  }),
];
