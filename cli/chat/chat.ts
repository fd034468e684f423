import { ApiError, ignoring, type ApiClient } from '../api-client.js';
import { Conversation } from './conversation.js';
import { Terminal } from './terminal.js';

interface Approval {
  id: string;
  tool: string;
  arguments: unknown;
  possible_duplicate: boolean;
}

/** Runs until the end of input. The user plays both the customer and the manager. */
export async function chat(
  api: ApiClient,
  { agent, email }: { agent: string; email?: string },
): Promise<void> {
  const customer = email ? { email, verified: true } : undefined;
  const { id } = await api.request<{ id: string }>('POST', '/v1/conversations', { agent, customer });

  using terminal = new Terminal();
  using conversation = new Conversation(api, id, ({ role, text }) =>
    terminal.print(role === 'human' ? 'person' : 'agent', text),
  );
  terminal.print('countersign', `Conversation ${id} with "${agent}". Ctrl-D leaves it.`);

  while (true) {
    const text = await terminal.ask('you> ');
    if (text === undefined) return;
    try {
      if (text) await conversation.say(text);
      for (const approval of await pendingApprovals(api, conversation.id)) {
        await decide(api, approval, conversation, terminal);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      terminal.print('countersign', error.message);
      process.exitCode = 1;
    }
  }
}

/** None for a key that may not decide. */
async function pendingApprovals(api: ApiClient, conversationId: string): Promise<Approval[]> {
  const page = await api
    .request<{ data: Approval[] }>('GET', `/v1/approvals?status=pending&conversation=${conversationId}`)
    .catch(ignoring(403));
  return page?.data ?? [];
}

async function decide(
  api: ApiClient,
  approval: Approval,
  conversation: Conversation,
  terminal: Terminal,
): Promise<void> {
  const warning = approval.possible_duplicate ? ' (possibly a duplicate: the same was done recently)' : '';
  terminal.print('approval needed', `${approval.tool} ${JSON.stringify(approval.arguments)}${warning}`);
  const decision = await askDecision(terminal);
  if (!decision) return;
  await Promise.all([
    conversation.nextReply(),
    api.request('POST', `/v1/approvals/${approval.id}/${decision}`, {}),
  ]);
}

async function askDecision(terminal: Terminal): Promise<'approve' | 'deny' | undefined> {
  while (true) {
    const answer = await terminal.ask('Approve? [y]es, [n]o, or Enter for later: ');
    if (!answer) return undefined;
    if (/^y(es)?$/i.test(answer)) return 'approve';
    if (/^no?$/i.test(answer)) return 'deny';
  }
}
