import { Injectable } from '@nestjs/common';
import { AGENTS } from '../agents/agent.resource.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { effectivePolicy } from '../executions/policy.js';
import { Toolbox, type RuledTool } from '../executions/toolbox.js';
import { IntegrationTools } from '../integrations/integration-tools.js';
import { McpTools } from '../mcp/mcp-tools.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { scenariosOf } from '../scenarios/scenario.resource.js';
import { stepsOf, toolsKeptForScenarios } from '../scenarios/steps.js';
import { BuiltinTools, type Builtin } from './builtin/builtin-tools.js';
import { httpTool } from './http/http-tool.js';
import { TOOLS, type ToolDefinition } from './tool.resource.js';

/** Makes tools of a project's definitions, once for each version of its configuration. */
@Injectable()
export class ProjectToolbox extends Toolbox {
  constructor(
    private readonly outbound: OutboundClient,
    private readonly builtins: BuiltinTools,
    private readonly integrations: IntegrationTools,
    private readonly mcp: McpTools,
  ) {
    super();
  }

  find(project: ProjectConfig, name: string): RuledTool | undefined {
    const definition = project.get(TOOLS, name);
    if (!definition) return undefined;
    return project.derive(definition, () => {
      const tool = this.build(project, name, definition);
      if (!tool) return undefined;
      const stated = { ...tool.policy, ...definition.policy };
      return { tool, policy: effectivePolicy(stated, tool, project.settings) };
    });
  }

  /** Those that every agent has, then the agent's own, then the scenario's: the most stable come first. */
  attachedTo(project: ProjectConfig, agent: string, scenario: string | null): ReadonlySet<string> {
    return project.derive(`tools of ${agent} in ${scenario ?? ''}`, () => {
      const definition = project.get(AGENTS, agent);
      if (!definition) return new Set();
      const active = scenariosOf(project, agent).get(scenario ?? '');
      const names = [
        ...this.builtins
          .all()
          .flatMap(({ name, offeredToAll }) => (offeredToAll ? name : []))
          .sort(),
        ...(definition.tools ?? this.unclaimed(project)),
        ...(active ? stepsOf(this, project, active).tools : []),
      ];
      return new Set(names.filter((name) => this.builtins.get(name)?.isAvailable?.(project, agent) ?? true));
    });
  }

  /** What an agent without a list of tools gets. */
  private unclaimed(project: ProjectConfig): string[] {
    const kept = toolsKeptForScenarios(this, project);
    return [...project.all(TOOLS)].flatMap(([slug, { type }]) =>
      type === 'http' && !kept.has(slug) ? slug : [],
    );
  }

  private build(project: ProjectConfig, name: string, definition: ToolDefinition): Builtin | undefined {
    switch (definition.type) {
      case 'http':
        return httpTool(name, definition, this.outbound);
      case 'integration':
        return this.integrations.build(project, name, definition);
      case 'mcp':
        return this.mcp.build(project, name, definition);
      case 'builtin': {
        const builtin = this.builtins.get(name);
        const { title, description } = definition;
        return builtin && { ...builtin, ...(title && { title }), ...(description && { description }) };
      }
    }
  }
}
