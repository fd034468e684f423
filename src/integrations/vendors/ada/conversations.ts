import { z } from 'zod';
import {
  excerpt,
  MESSAGES_SHOWN,
  notFound,
  path,
  refuse,
  requireOwner,
  type Owner,
} from '../../kit/index.js';
import { listAll, read, write, type Api, type EndUser } from './account.js';

interface Conversation {
  id: string;
  end_user_id?: string;
  status: string;
}

interface Message {
  created_at: string;
  author: { role: string };
  content: { body?: string; url?: string; filename?: string };
}

const byId = z.strictObject({ conversation_id: z.string().min(1).describe("Ada's id of the conversation") });

async function owned(api: Api, owner: Owner, id: string): Promise<Conversation> {
  const conversation = await api.get<Conversation>(path`/conversations/${id}/`);
  const { profile } = await api.get<EndUser>(path`/end-users/${conversation.end_user_id ?? notFound()}`);
  requireOwner(owner, profile.email);
  return conversation;
}

export const conversationOperations = [
  read({
    name: 'get_conversation',
    title: 'Get Ada conversation',
    description: 'The latest messages, newest first, of a conversation that the customer had with Ada.',
    input: byId,
    boundTo: ['email'],
    async run(api, { conversation_id }, customer) {
      const { id, status } = await owned(api, customer, conversation_id);
      const messages = (await listAll<Message>(api, path`/conversations/${id}/messages/`))
        .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at))
        .slice(0, MESSAGES_SHOWN)
        .map(({ author, created_at, content }) => ({
          from: author.role,
          at: created_at,
          text: excerpt(content.body ?? content.filename ?? content.url ?? ''),
        }));
      return { id, status, messages };
    },
  }),
  write({
    name: 'end_conversation',
    title: 'End Ada conversation',
    description: 'Ends a conversation that the customer still has open with Ada.',
    input: byId,
    boundTo: ['email'],
    async prepare(api, { conversation_id }, customer) {
      const { id, status } = await owned(api, customer, conversation_id);
      if (status === 'ended') refuse('The conversation has already ended.');
      return { summary: `End the Ada conversation ${id}`, plan: { id } };
    },
    async send(api, { id }) {
      await api.post(path`/conversations/${id}/end/`);
      return { id, status: 'ended' };
    },
  }),
];
