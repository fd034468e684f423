import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { effectivePolicy, policySchema, type Policy, type StatedPolicy } from '../executions/policy.js';
import type { ToolDescription } from '../executions/tool.js';
import { Toolbox } from '../executions/toolbox.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { Returns, slugSchema } from '../platform/http/validation.js';
import { TOOLS } from './tool.resource.js';

const toolInForceSchema = z
  .object({
    slug: slugSchema,
    type: z.string(),
    title: z.string(),
    description: z.string(),
    effect: z.enum(['read', 'write']),
    input_schema: z.record(z.string(), z.unknown()),
    unavailable: z.string().nullable().describe('Why it cannot be used for now, as a code'),
    policy: policySchema.required().describe("With every default and the project's preset applied"),
    stated_policy: policySchema,
  })
  .meta({ id: 'ToolInForce' });
type ToolInForce = z.output<typeof toolInForceSchema>;

/** A project's tools as the gate sees them, whatever their kind. `/v1/tools` has them as they were defined. */
@Controller('v1/toolbox')
@ApiTags(TOOLS.name)
export class ToolboxController {
  constructor(private readonly toolbox: Toolbox) {}

  @Get()
  @Allow('manager')
  @Returns(pageOf(toolInForceSchema))
  list(@Who() { project }: Caller): Page<ToolInForce> {
    const data = [...project.all(TOOLS)].map(([slug, { type, policy: stated_policy }]) => {
      const { tool, policy } = this.toolbox.find(project, slug) ?? orphan(project, slug, stated_policy);
      const { title, description, effect, inputSchema: input_schema, unavailable } = tool;
      return {
        slug,
        type,
        title,
        description,
        effect,
        input_schema,
        unavailable: unavailable?.code ?? null,
        policy,
        stated_policy,
      };
    });
    return { data, next_cursor: null };
  }
}

/** A tool whose connection or server was deleted. It is listed so that it can be found and removed. */
function orphan(
  { settings }: ProjectConfig,
  name: string,
  stated: StatedPolicy,
): { tool: ToolDescription; policy: Policy } {
  const unavailable = { code: 'source_deleted', text: 'Its connection or server was deleted.' };
  const tool = {
    name,
    title: name,
    description: unavailable.text,
    effect: 'write',
    inputSchema: {},
    unavailable,
  } as const;
  return { tool, policy: effectivePolicy(stated, tool, settings) };
}
