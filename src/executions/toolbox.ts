import type { ProjectConfig } from '../configuration/project-config.js';
import type { Conversation } from '../conversations/conversation.js';
import type { Setting } from './gate.js';
import type { Policy } from './policy.js';
import type { Tool } from './tool.js';

export interface RuledTool {
  tool: Tool;
  policy: Policy;
}

/** Where the gate finds tools. The kinds of tool implement it, so that the gate knows none of them. */
export abstract class Toolbox {
  abstract find(project: ProjectConfig, name: string): RuledTool | undefined;

  /** The names of the tools that an agent has, with `scenario` active. */
  abstract attachedTo(project: ProjectConfig, agent: string, scenario: string | null): ReadonlySet<string>;

  settingOf({ project, row, channel }: Conversation, scenario = row.scenario): Setting {
    return {
      attached: this.attachedTo(project, row.agent, scenario),
      channel: [row.channel, ...(channel ? [channel.type] : [])],
    };
  }
}
