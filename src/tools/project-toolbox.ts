import { Injectable } from '@nestjs/common';
import { AGENTS } from '../agents/agent.resource.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { effectivePolicy } from '../executions/policy.js';
import type { Tool } from '../executions/tool.js';
import { Toolbox, type RuledTool } from '../executions/toolbox.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { httpTool } from './http/http-tool.js';
import { TOOLS, type ToolDefinition } from './tool.resource.js';

/** Makes tools of a project's definitions, once for each version of its configuration. */
@Injectable()
export class ProjectToolbox extends Toolbox {
  constructor(private readonly outbound: OutboundClient) {
    super();
  }

  find(project: ProjectConfig, name: string): RuledTool | undefined {
    const definition = project.get(TOOLS, name);
    if (!definition) return undefined;
    return project.derive(definition, () => {
      const tool = this.build(name, definition);
      return { tool, policy: effectivePolicy(definition.policy, tool, project.settings) };
    });
  }

  attachedTo(project: ProjectConfig, agent: string): ReadonlySet<string> {
    return project.derive(`tools of ${agent}`, () => {
      const definition = project.get(AGENTS, agent);
      return new Set(definition && (definition.tools ?? project.all(TOOLS).keys()));
    });
  }

  private build(name: string, definition: ToolDefinition): Tool {
    return httpTool(name, definition, this.outbound);
  }
}
