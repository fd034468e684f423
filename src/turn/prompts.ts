import { Injectable } from '@nestjs/common';
import { TRANSFER_TOOL, type Agent } from '../agents/agent.resource.js';
import type { Conversation } from '../conversations/conversation.js';
import { isVerified } from '../customers/customer.js';
import { refuseOffer } from '../executions/gate.js';
import type { Tool } from '../executions/tool.js';
import { Toolbox } from '../executions/toolbox.js';
import type { OfferedTool, Prompt, PromptItem } from '../model/model.js';
import { scenariosOf } from '../scenarios/scenario.resource.js';
import { selectScenario } from '../scenarios/select-scenario.js';
import { stepsOf } from '../scenarios/steps.js';

const GROUND_RULES = `Some tools need a person's approval. When a result says that approval is pending, tell the customer so; you will be told the outcome later. Never say that an action is done before a result says that it succeeded.`;

const ASK_FOR_CONTACT = `The team has no way to reach this customer. Before you call ${TRANSFER_TOOL}, ask once for their name and an email address or phone number. If they give none, transfer them all the same.`;

interface Offer {
  tool: Tool;
  offered: OfferedTool;
}

/** Decides what the model is told. How that is laid out for a provider is the model client's business. */
@Injectable()
export class Prompts {
  constructor(private readonly toolbox: Toolbox) {}

  build(conversation: Conversation, agent: Agent, items: PromptItem[]): Prompt {
    const { project, row, customer } = conversation;
    const key = `prompt of ${row.agent} ${row.channel} ${row.scenario ?? ''}`;
    const { instructions, offers, canTransfer } = project.derive(key, () => this.prefix(conversation, agent));
    const isUnreachable = !customer.email && !customer.phone && !isVerified(customer);
    return {
      instructions,
      tools: offers.filter(({ tool }) => tool.isOfUse?.(conversation) ?? true).map(({ offered }) => offered),
      items,
      situation: [
        { text: localTime(conversation) },
        describeCustomer(conversation),
        ...(canTransfer && isUnreachable ? [{ text: ASK_FOR_CONTACT }] : []),
      ],
    };
  }

  /** The same for every conversation of an agent, on one channel and in one scenario, so providers can cache it. */
  private prefix(
    conversation: Conversation,
    agent: Agent,
  ): { instructions: string; offers: Offer[]; canTransfer: boolean } {
    const offers = this.offers(conversation, agent);
    const has = (name: string): boolean => offers.some(({ tool }) => tool.name === name);
    const canTransfer = has(TRANSFER_TOOL);
    const sections = [
      agent.instructions,
      GROUND_RULES,
      canTransfer && agent.handoff?.rules && `When to call ${TRANSFER_TOOL}:\n${agent.handoff.rules}`,
      has(selectScenario.name) && listScenarios(conversation),
      this.activeSteps(conversation),
    ];
    return { instructions: sections.filter(Boolean).join('\n\n'), offers, canTransfer };
  }

  /** Tools that come and go are last, which leaves the others where a cache has them. */
  private offers(conversation: Conversation, agent: Agent): Offer[] {
    const setting = this.toolbox.settingOf(conversation);
    const descriptions = new Map(Object.entries(agent.tool_descriptions ?? {}));
    const comesAndGoes = ({ tool }: Offer): number => Number(tool.isOfUse !== undefined);
    return [...setting.attached]
      .flatMap((name) => {
        const ruled = this.toolbox.find(conversation.project, name);
        if (!ruled || refuseOffer(ruled, setting)) return [];
        const { tool } = ruled;
        const description = descriptions.get(name) ?? tool.description;
        return { tool, offered: { name, description, inputSchema: tool.inputSchema } };
      })
      .sort((a, b) => comesAndGoes(a) - comesAndGoes(b));
  }

  private activeSteps({ project, row }: Conversation): string | undefined {
    const scenario = scenariosOf(project, row.agent).get(row.scenario ?? '');
    if (!scenario) return undefined;
    const { text } = stepsOf(this.toolbox, project, scenario);
    return `The active scenario is "${scenario.title}". Follow its steps, in which @name stands for a tool:\n${text}`;
  }
}

function listScenarios({ project, row }: Conversation): string {
  const lines = [...scenariosOf(project, row.agent)].map(
    ([slug, { title, description }]) => `- ${slug} (${title}): ${description}`,
  );
  return `Scenarios, by id. When one applies and is not active yet, call ${selectScenario.name} first, to get its steps and tools:\n${lines.join('\n')}`;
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
