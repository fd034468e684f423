import { AGENTS } from '../agents/agent.resource.js';
import { Configuration } from '../configuration/configuration.js';
import { Toolbox } from '../executions/toolbox.js';
import { Feature } from '../platform/feature.js';
import { resourceController } from '../projects/resource.controller.js';
import { wakeWaitingCalls } from '../runner/policy-changes.js';
import { ProjectToolbox } from './project-toolbox.js';
import { ToolChecks } from './tool-checks.js';
import { TOOLS } from './tool.resource.js';

@Feature({
  services: [{ provide: Toolbox, useClass: ProjectToolbox }, ToolChecks],
  controllers: [resourceController(TOOLS)],
})
export class ToolsModule {
  constructor(configuration: Configuration, checks: ToolChecks) {
    configuration.onChange(TOOLS, (change) => checks.checkTool(change));
    configuration.onChange(TOOLS, wakeWaitingCalls);
    configuration.onChange(AGENTS, (change) => checks.checkAgent(change));
  }
}
