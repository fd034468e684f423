import { Command } from 'commander';
import { SHOP_AGENT } from '../../examples/shop/project.js';
import { ApiClient, withApiOptions, type ApiOptions } from '../api-client.js';
import { chat } from '../chat/chat.js';

export const chatCommand = withApiOptions(new Command('chat'))
  .description('talk to an agent as a customer, and decide its approvals as a manager')
  .option('--agent <slug>', 'the agent to talk to', SHOP_AGENT.slug)
  .option('--email <address>', 'chat as this customer, counted as verified')
  .action((options: ApiOptions & { agent: string; email?: string }) =>
    chat(ApiClient.find(options), options),
  );
