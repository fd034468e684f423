import type { Agent } from '../agents/agent.resource.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { Toolbox } from '../executions/toolbox.js';
import { scenariosOf } from '../scenarios/scenario.resource.js';

const COMFORTABLE_TOOL_COUNT = 20;

/** What is allowed, but probably not what the agent's author wants. */
export function hintsFor(toolbox: Toolbox, project: ProjectConfig, slug: string, agent: Agent): string[] {
  const offeredWith = (scenario: string | null): number =>
    [...toolbox.attachedTo(project, slug, scenario)].filter((name) => {
      const ruled = toolbox.find(project, name);
      return ruled?.policy.enabled && !ruled.tool.isOfUse;
    }).length;
  const most = Math.max(...[null, ...scenariosOf(project, slug).keys()].map(offeredWith));

  const hints = (agent.tools ?? [])
    .filter((name) => !toolbox.find(project, name))
    .map((name) => `The tool "${name}" has been deleted, and is ignored.`);
  if (most > COMFORTABLE_TOOL_COUNT) {
    hints.push(
      `Up to ${most} tools are offered at once. Models choose better among ${COMFORTABLE_TOOL_COUNT} or fewer: move some into scenarios.`,
    );
  }
  return hints;
}
