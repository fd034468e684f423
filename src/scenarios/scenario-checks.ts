import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { AGENTS } from '../agents/agent.resource.js';
import type { Change } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Toolbox } from '../executions/toolbox.js';
import { Problem } from '../platform/http/problem.js';
import type { ToolDefinition } from '../tools/tool.resource.js';
import { SCENARIOS, type Scenario } from './scenario.resource.js';
import { stepsOf } from './steps.js';

const FORCE = 'Add ?force=true to go ahead.';

/** Keeps scenarios and the tools that they mention in step. */
@Injectable()
export class ScenarioChecks {
  constructor(private readonly toolbox: Toolbox) {}

  /** A scenario that has lost its agent or a tool can still be switched off. */
  checkScenario({ config, value, previous }: Change<Scenario>): void {
    if (!value) return;
    if (value.agent !== previous?.agent && !config.get(AGENTS, value.agent))
      throw Problem.invalid({ field: 'agent', message: 'names no agent of this project' });
    if (!value.enabled && value.instructions === previous?.instructions) return;

    const { unknown, ambiguous } = stepsOf(this.toolbox, config, value);
    const messages = [
      ...unknown.map((name) => `@${name} names no tool. If it is not meant to, write \\@${name}`),
      ...ambiguous.map((title) => `@${title} is the title of several tools. Use a slug`),
    ];
    if (messages.length > 0)
      throw Problem.invalid(...messages.map((message) => ({ field: 'instructions', message })));
  }

  /** A tool that loses its last mention goes to every agent without a `tools` list, and its steps no longer apply. */
  checkReleasedTools({ before, config, previous, force }: Change<Scenario>): void {
    if (!previous || force) return;
    const agents = [...config.all(AGENTS).keys()];
    const has = (project: ProjectConfig, agent: string, tool: string): boolean =>
      this.toolbox.attachedTo(project, agent, null).has(tool);
    const tools = stepsOf(this.toolbox, before, previous).tools.filter(
      (tool) =>
        this.writesUnattended(config, tool) &&
        agents.some((agent) => has(config, agent, tool) && !has(before, agent, tool)),
    );
    if (tools.length === 0) return;
    throw Problem.conflict(
      'would_expose_tools',
      `This would let every agent without a "tools" list run ${tools.join(', ')} with no approval. ${FORCE}`,
      { tools },
    );
  }

  checkTool({ before, config, slug, value, previous, force }: Change<ToolDefinition>): void {
    const mentioned = (project: ProjectConfig, scenario: Scenario): string[] =>
      stepsOf(this.toolbox, project, scenario).tools;
    const refuse = (detail: string, affects: (scenario: Scenario) => boolean): void => {
      // A scenario that changes together with the tool has a check of its own.
      const scenarios = [...before.all(SCENARIOS)]
        .filter(([name, one]) => isDeepStrictEqual(one, config.get(SCENARIOS, name)) && affects(one))
        .map(([name]) => name);
      if (scenarios.length > 0)
        throw Problem.conflict('tool_in_use', `${detail} Scenarios: ${scenarios.join(', ')}.`, { scenarios });
    };

    const now = this.toolbox.find(config, slug);
    const isTakenAway = !now || (previous?.policy.enabled && !now.policy.enabled);
    if (isTakenAway && !force)
      refuse(
        `Enabled scenarios use this tool. ${FORCE}`,
        (one) => one.enabled && mentioned(before, one).includes(slug),
      );
    // Forcing this would silently move a tool into a scenario, or out of it and so to every agent.
    if (value && previous?.title !== value.title) {
      refuse('This title would change what a mention means. Mention the tool by its slug first.', (one) => {
        const [was, is] = [mentioned(before, one), mentioned(config, one)];
        if (![...was, ...is].includes(slug)) return false;
        const becomesAmbiguous =
          stepsOf(this.toolbox, config, one).ambiguous.length >
          stepsOf(this.toolbox, before, one).ambiguous.length;
        return becomesAmbiguous || was.some((tool) => !is.includes(tool));
      });
    }
  }

  private writesUnattended(project: ProjectConfig, name: string): boolean {
    const ruled = this.toolbox.find(project, name);
    if (ruled?.tool.effect !== 'write' || !ruled.policy.enabled) return false;
    return !ruled.policy.require_approval || ruled.policy.auto_approve_when.length > 0;
  }
}
