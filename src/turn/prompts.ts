import { Injectable } from '@nestjs/common';
import type { Agent } from '../agents/agent.resource.js';
import type { Conversation } from '../conversations/conversation.js';
import { isVerified } from '../customers/customer.js';
import { refuseOffer } from '../executions/gate.js';
import { Toolbox } from '../executions/toolbox.js';
import type { OfferedTool, Prompt, PromptItem } from '../model/model.js';

const GROUND_RULES = `Some tools need a person's approval. When a result says that approval is pending, tell the customer so; you will be told the outcome later. Never say that an action is done before a result says that it succeeded.`;

/** Decides what the model is told. How that is laid out for a provider is the model client's business. */
@Injectable()
export class Prompts {
  constructor(private readonly toolbox: Toolbox) {}

  build(conversation: Conversation, agent: Agent, items: PromptItem[]): Prompt {
    const { project, row } = conversation;
    const prefix = project.derive(`prompt of ${row.agent} ${row.channel} ${row.scenario ?? ''}`, () => ({
      instructions: `${agent.instructions}\n\n${GROUND_RULES}`,
      tools: this.offeredTools(conversation, agent),
    }));
    return {
      ...prefix,
      items,
      situation: [{ text: localTime(conversation) }, describeCustomer(conversation)],
    };
  }

  private offeredTools(conversation: Conversation, agent: Agent): OfferedTool[] {
    const setting = this.toolbox.settingOf(conversation);
    const descriptions = new Map(Object.entries(agent.tool_descriptions ?? {}));
    return [...setting.attached].flatMap((name) => {
      const ruled = this.toolbox.find(conversation.project, name);
      if (!ruled || refuseOffer(ruled, setting)) return [];
      return {
        name,
        description: descriptions.get(name) ?? ruled.tool.description,
        inputSchema: ruled.tool.inputSchema,
      };
    });
  }
}

function localTime({ project, now }: Conversation): string {
  const timeZone = project.settings.timezone;
  const format = project.derive(
    'clock',
    () => new Intl.DateTimeFormat('en-GB', { timeZone, dateStyle: 'full', timeStyle: 'short' }),
  );
  return `The local time is ${format.format(now)} (${timeZone}).`;
}

function describeCustomer({ customer }: Conversation): Prompt['situation'][number] {
  const text = isVerified(customer)
    ? `The customer is verified, by ${customer.verified.join(' and ')}.`
    : 'The customer is not verified.';
  return customer.name ? { text: `${text} Their name:`, data: customer.name } : { text };
}
