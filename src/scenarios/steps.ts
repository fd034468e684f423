import type { ProjectConfig } from '../configuration/project-config.js';
import type { Toolbox } from '../executions/toolbox.js';
import { TOOLS } from '../tools/tool.resource.js';
import { MentionReader, type Steps } from './mentions.js';
import { SCENARIOS, type Scenario } from './scenario.resource.js';

/** A scenario's instructions, read against the project's tools. */
export function stepsOf(toolbox: Toolbox, project: ProjectConfig, scenario: Scenario): Steps {
  const reader = project.derive(
    MentionReader,
    () =>
      new MentionReader(
        [...project.all(TOOLS).keys()].flatMap((slug) => toolbox.find(project, slug)?.tool ?? []),
      ),
  );
  return project.derive(scenario, () => reader.read(scenario.instructions));
}

/** A scenario that is switched off counts too: switching it off must not hand its tools to every agent. */
export function toolsKeptForScenarios(toolbox: Toolbox, project: ProjectConfig): ReadonlySet<string> {
  return project.derive(
    toolsKeptForScenarios,
    () =>
      new Set([...project.all(SCENARIOS).values()].flatMap((one) => stepsOf(toolbox, project, one).tools)),
  );
}
