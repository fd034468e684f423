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
import { linksOf, patternsIn, type Simulation } from './simulation.resource.js';

const NAMED_KINDS: ResourceKind[] = [AGENTS, CHANNELS, SCENARIOS, TOOLS];

/** Asked on save and again on every run: "never calls" a misspelt or renamed tool would hold for ever. */
export function brokenReferences(toolbox: Toolbox, project: ProjectConfig, test: Simulation): FieldError[] {
  const missing = linksOf(test).flatMap(({ field, kind: name, slug }) => {
    const kind = NAMED_KINDS.find((one) => one.name === name);
    return kind && slug && !project.get(kind, slug)
      ? { field, message: `there is no ${kind.noun} "${slug}"` }
      : [];
  });

  const undeclared = (field: string, name = '', args: Arguments = {}): FieldError[] => {
    const schema = toolbox.find(project, name)?.tool.inputSchema;
    if (!schema?.properties || schema.additionalProperties) return [];
    return Object.keys(args)
      .filter((argument) => !Object.hasOwn(declaredArguments(schema), argument))
      .map((argument) => ({ field: `${field}.${argument}`, message: `${name} has no such argument` }));
  };

  return [
    ...missing,
    ...patternsIn(test).flatMap(({ field, tool, arguments: args }) =>
      undeclared(`${field}.arguments`, tool, args),
    ),
  ];
}
