import { z } from 'zod';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { labelSchema, slugSchema } from '../platform/http/validation.js';

const scenarioSchema = z.strictObject({
  agent: slugSchema,
  title: labelSchema,
  description: z.string().trim().min(1).max(2000).describe('When it applies. The model chooses by this'),
  instructions: z.string().trim().min(1).max(20_000).describe('The steps. @slug or @Title attaches a tool'),
  enabled: z.boolean().default(true),
});

export type Scenario = z.output<typeof scenarioSchema>;

export const SCENARIOS: ResourceKind<Scenario> = {
  name: 'scenarios',
  noun: 'scenario',
  schema: scenarioSchema,
  computed: { tools: z.array(slugSchema).describe('The tools that the steps mention') },
  links: ({ agent }) => [{ field: 'agent', kind: 'agents', slug: agent }],
};

/** The scenarios that an agent can choose from, by slug. */
export function scenariosOf(project: ProjectConfig, agent: string): ReadonlyMap<string, Scenario> {
  return project.derive(
    `scenarios of ${agent}`,
    () => new Map([...project.all(SCENARIOS)].filter(([, one]) => one.enabled && one.agent === agent)),
  );
}
