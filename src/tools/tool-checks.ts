import { Injectable } from '@nestjs/common';
import { toolsNamedBy, type Agent } from '../agents/agent.resource.js';
import { CHANNELS, CHANNEL_TYPES } from '../channels/channel.resource.js';
import type { Change } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { declaredArguments, validatorFor } from '../executions/arguments.js';
import { Toolbox, type RuledTool } from '../executions/toolbox.js';
import { IntegrationTools } from '../integrations/integration-tools.js';
import { McpTools } from '../mcp/mcp-tools.js';
import { Problem, type FieldError } from '../platform/http/problem.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { BuiltinTools } from './builtin/builtin-tools.js';
import { checkHttpTool } from './http/http-tool.schema.js';
import { TOOLS, type ToolDefinition } from './tool.resource.js';

export function refuseAny(errors: FieldError[]): void {
  if (errors.length > 0) throw Problem.invalid(...errors);
}

/** Mistakes that are refused when they are saved, so that no customer meets them. */
@Injectable()
export class ToolChecks {
  constructor(
    private readonly outbound: OutboundClient,
    private readonly toolbox: Toolbox,
    private readonly builtins: BuiltinTools,
    private readonly integrations: IntegrationTools,
    private readonly mcp: McpTools,
  ) {}

  checkTool({ config, slug, value, previous }: Change<ToolDefinition>): void {
    if (!value) return;
    refuseAny(this.definitionErrors(config, slug, value, previous));
    const ruled = this.toolbox.find(config, slug) as RuledTool;
    try {
      validatorFor(ruled.tool.inputSchema);
    } catch (error) {
      refuseAny([{ field: 'input_schema', message: (error as Error).message }]);
    }
    refuseAny(policyErrors(config, ruled));
  }

  /** Only new names are checked, so that an agent can still be saved after one of its tools is deleted. */
  checkAgent({ config, value, previous }: Change<Agent>): void {
    const earlier = new Set(toolsNamedBy(previous).map(({ slug }) => slug));
    refuseAny(
      toolsNamedBy(value)
        .filter(({ slug }) => !config.get(TOOLS, slug) && !earlier.has(slug))
        .map(({ slug, field }) => ({ field, message: `there is no tool "${slug}"` })),
    );
  }

  private definitionErrors(
    config: ProjectConfig,
    slug: string,
    value: ToolDefinition,
    previous?: ToolDefinition,
  ): FieldError[] {
    const builtin = this.builtins.get(slug);
    // A project's own tool may take the place of any other built-in, which deleting it brings back.
    if (builtin?.offeredToAll && value.type !== 'builtin')
      return [{ field: 'type', message: `"${slug}" is a built-in tool: PATCH it, or choose another slug` }];
    switch (value.type) {
      case 'http':
        return checkHttpTool(value, this.outbound);
      case 'integration':
        return this.integrations.check(config, value);
      case 'mcp':
        return this.mcp.check(config, value, previous);
      case 'builtin':
        if (!builtin) return [{ field: 'type', message: `there is no built-in tool "${slug}"` }];
        return value.effect && value.effect !== builtin.effect
          ? [{ field: 'effect', message: 'cannot be changed for a built-in tool' }]
          : [];
    }
  }
}

/** A rule that names something that does not exist would never apply, or would block every call. */
export function policyErrors(config: ProjectConfig, { tool, policy }: RuledTool): FieldError[] {
  const declared = new Map(Object.entries(declaredArguments(tool.inputSchema)));
  const fault = (field: string, name: string, numeric: boolean): FieldError[] => {
    // Its arguments may not be known yet.
    if (tool.unavailable) return [];
    if (name === 'amount' && numeric && tool.prepare) return [];
    if (!declared.has(name)) return [{ field, message: `the tool has no argument "${name}"` }];
    const types = [declared.get(name)?.type ?? 'number'].flat();
    const fits = !numeric || types.includes('number') || types.includes('integer');
    return fits ? [] : [{ field, message: `the argument "${name}" is not a number` }];
  };
  return [
    ...policy.auto_approve_when.flatMap(({ argument, at_most }, index) =>
      fault(`policy.auto_approve_when.${index}.argument`, argument, at_most !== undefined),
    ),
    ...policy.rate_limits.flatMap(({ sum }, index) =>
      sum === undefined ? [] : fault(`policy.rate_limits.${index}.sum`, sum, true),
    ),
    ...policy.channels.flatMap((name, index) =>
      config.get(CHANNELS, name) || CHANNEL_TYPES.includes(name)
        ? []
        : {
            field: `policy.channels.${index}`,
            message: `"${name}" is neither a channel nor a type of channel`,
          },
    ),
  ];
}
