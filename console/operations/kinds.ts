import type { Schemas } from '../api/client.js';

export type Operation = Schemas['Operation'];

export const KINDS: Record<Operation['kind'], { title: string; advice: string }> = {
  failed_reply: {
    title: 'Reply not delivered',
    advice: 'The channel did not take it. Retrying sends the same reply again.',
  },
  failed_notification: {
    title: 'Notification not delivered',
    advice: 'A webhook did not take an event. Retrying sends it under the same ID.',
  },
  unknown_outcome: {
    title: 'Outcome unknown',
    advice:
      'The action was sent, but no clear answer came. Check the other system, then record what happened.',
  },
  ageing_approval: { title: 'Approval waiting long', advice: 'A customer is waiting for a decision.' },
  waiting_for_person: {
    title: 'Customer waiting',
    advice: 'The agent is silent until someone replies or hands back.',
  },
  model_outage: {
    title: 'Model not answering',
    advice: 'Conversations resume by themselves once it answers.',
  },
  broken_credentials: {
    title: 'Credentials refused',
    advice: 'An admin needs to enter new ones. This closes once they are changed or work again.',
  },
  held_tool: {
    title: 'MCP tool on hold',
    advice: 'Its server changed or dropped it. Agents cannot use it until an admin has looked.',
  },
  unconfirmed_reply: {
    title: 'Reply not confirmed',
    advice: 'The channel may or may not have sent it. Read the conversation before you write again.',
  },
  unexpected_payment: {
    title: 'Unexpected payment',
    advice:
      'Money came late, twice or in the wrong amount. Refund or honour it in Stripe, then dismiss this.',
  },
  failed_errand: {
    title: 'Stripe or calendar not updated',
    advice: 'A payment link could not be closed, or a booking could not be updated. Check the connection.',
  },
};

const SETTINGS_PAGES: Record<string, string> = {
  connections: '/tools?tab=integrations',
  'mcp-servers': '/tools?tab=mcp-servers',
  channels: '/settings?tab=channels',
  webhooks: '/settings?tab=webhooks',
  agents: '/agents',
};

/** The page for some configuration, such as `tools/refund`. */
export function pageOfConfiguration(id: string): string {
  const [kind = '', slug = ''] = id.split('/');
  return SETTINGS_PAGES[kind] ?? `/tools/open/${slug}`;
}
