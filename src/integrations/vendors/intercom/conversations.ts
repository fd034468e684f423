import { z } from 'zod';
import {
  excerpt,
  fromUnixSeconds,
  MESSAGES_SHOWN,
  messageText,
  notFound,
  path,
  textToHtml,
  type Operation,
  type Owner,
} from '../../kit/index.js';
import { adminId, contactsOf, read, search, write, type Api, type Given } from './account.js';

interface Message {
  body?: string | null;
  author?: { type: string };
  created_at: number;
}

interface Conversation {
  id: string;
  title?: string | null;
  state: string;
  created_at: number;
  updated_at: number;
  source?: Omit<Message, 'created_at'> | null;
  contacts: { contacts: { id: string }[] };
  conversation_parts?: { conversation_parts: (Message & { part_type: string })[] };
}

/** The parts whose body the customer was sent. Any other kind may be internal, as notes are. */
const PUBLIC_PARTS = ['comment', 'assignment', 'open', 'close'];

// Intercom would take the word "last" as the workspace's latest conversation.
const numeric = z.string().regex(/^\d{1,20}$/, 'must be digits');
const byId = z.strictObject({ conversation_id: numeric.describe('From list_conversations') });
const withText = byId.extend({ text: messageText });

function show({ id, title, state, updated_at }: Conversation): object {
  return { id, title, state, updated_at: fromUnixSeconds(updated_at) };
}

function involves({ contacts }: Conversation, contactId: string): boolean {
  return contacts.contacts.some(({ id }) => id === contactId);
}

async function owned(api: Api, owner: Owner, id: string): Promise<Conversation> {
  const contacts = await contactsOf(api, owner);
  const conversation = await api.get<Conversation>(path`/conversations/${id}`, { display_as: 'plaintext' });
  return contacts.some((contact) => involves(conversation, contact.id)) ? conversation : notFound();
}

/** Every change to a conversation is one POST by an admin. */
function change<Input extends typeof byId>(
  about: { name: string; title: string; description: string; input: Input },
  action: 'reply' | 'parts',
  fields: (input: z.output<Input>) => object,
): Operation<Given> {
  return write({
    ...about,
    boundTo: ['email'],
    async prepare(api, input, customer) {
      const { id } = await owned(api, customer, input.conversation_id);
      const json = { ...fields(input), admin_id: await adminId(api) };
      return { summary: `${about.title} ${id}`, plan: { id, json } };
    },
    send: async (api, { id, json }) => show(await api.post(path`/conversations/${id}/${action}`, { json })),
  });
}

export const conversationOperations = [
  read({
    name: 'list_conversations',
    title: 'List Intercom conversations',
    description:
      "The customer's conversations, last updated first. For the messages in one, use get_conversation.",
    input: z.strictObject({}),
    boundTo: ['email'],
    async run(api, _, customer) {
      const searches = (await contactsOf(api, customer)).map(({ id }) =>
        search<Conversation>(
          api,
          { route: '/conversations/search', list: 'conversations', field: 'contact_ids', value: id },
          (conversation) => involves(conversation, id),
        ),
      );
      const byItsId = new Map((await Promise.all(searches)).flat().map((each) => [each.id, each]));
      return [...byItsId.values()]
        .sort((a, b) => b.updated_at - a.updated_at)
        .slice(0, 20)
        .map(show);
    },
  }),
  read({
    name: 'get_conversation',
    title: 'Get Intercom conversation',
    description: 'One conversation with its latest messages, newest first.',
    input: byId,
    boundTo: ['email'],
    async run(api, { conversation_id }, customer) {
      const conversation = await owned(api, customer, conversation_id);
      const parts = conversation.conversation_parts?.conversation_parts ?? [];
      // The first message is not among the parts.
      const thread: Message[] = [
        { ...conversation.source, created_at: conversation.created_at },
        ...parts.filter(({ part_type }) => PUBLIC_PARTS.includes(part_type)),
      ];
      const messages = thread.flatMap(({ author, created_at, body }) =>
        body ? { from: author?.type, at: fromUnixSeconds(created_at), text: excerpt(body) } : [],
      );
      return { ...show(conversation), messages: messages.slice(-MESSAGES_SHOWN).reverse() };
    },
  }),
  change(
    {
      name: 'reply_to_conversation',
      title: 'Reply to conversation',
      description:
        "Sends the customer a reply in Intercom, in the team's name. To tell the team, use add_note.",
      input: withText,
    },
    'reply',
    ({ text }) => ({ message_type: 'comment', type: 'admin', body: textToHtml(text) }),
  ),
  change(
    {
      name: 'add_note',
      title: 'Add a note to conversation',
      description: 'Adds a note to a conversation that only the team can read.',
      input: withText,
    },
    'reply',
    ({ text }) => ({ message_type: 'note', type: 'admin', body: textToHtml(text) }),
  ),
  change(
    {
      name: 'close_conversation',
      title: 'Close conversation',
      description: "Closes one of the customer's Intercom conversations.",
      input: byId,
    },
    'parts',
    () => ({ message_type: 'close', type: 'admin' }),
  ),
  change(
    {
      name: 'reopen_conversation',
      title: 'Reopen conversation',
      description: 'Reopens a closed or snoozed Intercom conversation, so that the team sees it again.',
      input: byId,
    },
    'parts',
    () => ({ message_type: 'open' }),
  ),
  change(
    {
      name: 'assign_conversation',
      title: 'Assign conversation',
      description:
        'Assigns an Intercom conversation to a team or a teammate whose id your instructions give.',
      input: byId.extend({ to: z.enum(['team', 'admin']), assignee_id: numeric }),
    },
    'parts',
    ({ to, assignee_id }) => ({ message_type: 'assignment', type: to, assignee_id }),
  ),
];
