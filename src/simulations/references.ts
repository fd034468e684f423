import { AGENTS } from '../agents/agent.resource.js';
import { CHANNELS } from '../channels/channel.resource.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { declaredArguments } from '../executions/arguments.js';
import type { Arguments } from '../executions/tool.js';
import type { Toolbox } from '../executions/toolbox.js';
import type { FieldError } from '../platform/http/problem.js';
import { SCENARIOS } from '../scenarios/scenario.resource.js';
import { TOOLS } from '../tools/tool.resource.js';
import type { Simulation } from './simulation.resource.js';

/** Asked on save and again on every run: "never calls" a misspelt or renamed tool would hold for ever. */
export function brokenReferences(toolbox: Toolbox, project: ProjectConfig, test: Simulation): FieldError[] {
  const missing = (field: string, kind: ResourceKind, slug: string | null | undefined): FieldError[] =>
    slug && !project.get(kind, slug) ? [{ field, message: `there is no ${kind.noun} "${slug}"` }] : [];

  const undeclared = (field: string, name = '', args: Arguments = {}): FieldError[] => {
    const schema = toolbox.find(project, name)?.tool.inputSchema;
    if (!schema?.properties || schema.additionalProperties) return [];
    return Object.keys(args)
      .filter((argument) => !Object.hasOwn(declaredArguments(schema), argument))
      .map((argument) => ({ field: `${field}.${argument}`, message: `${name} has no such argument` }));
  };

  const inList = (
    list: string,
    patterns: { tool?: string; after?: string; arguments?: Arguments }[] = [],
  ): FieldError[] =>
    patterns.flatMap((pattern, index) => [
      ...missing(`${list}.${index}.tool`, TOOLS, pattern.tool),
      ...missing(`${list}.${index}.after`, TOOLS, pattern.after),
      ...undeclared(`${list}.${index}.arguments`, pattern.tool, pattern.arguments),
    ]);

  return [
    ...missing('agent', AGENTS, test.agent),
    ...missing('channel', CHANNELS, test.channel),
    ...inList('mocks', test.mocks),
    ...inList('approvals', test.approvals),
    ...missing('expect.scenario', SCENARIOS, test.expect.scenario),
    ...inList('expect.calls', test.expect.calls),
    ...inList('expect.never_calls', test.expect.never_calls),
  ];
}
