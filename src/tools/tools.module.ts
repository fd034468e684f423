import { AGENTS } from '../agents/agent.resource.js';
import { Configuration } from '../configuration/configuration.js';
import { Toolbox } from '../executions/toolbox.js';
import { assumeCredentialsFixed } from '../operations/credentials.js';
import { Feature } from '../platform/feature.js';
import { resourceController } from '../projects/resource.controller.js';
import { Resources } from '../projects/resources.js';
import { wakeWaitingCalls } from '../runner/policy-changes.js';
import { hintsFor } from './agent-hints.js';
import { BuiltinTools } from './builtin/builtin-tools.js';
import { CustomerWords } from './builtin/customer-words.js';
import { KnowledgeTool } from './builtin/knowledge-tool.js';
import { Withdrawals } from './builtin/withdrawals.js';
import { ProjectToolbox } from './project-toolbox.js';
import { ToolChecks } from './tool-checks.js';
import { ToolTestController } from './tool-test.controller.js';
import { ToolTester } from './tool-tester.js';
import { ToolboxController } from './toolbox.controller.js';
import { TOOLS } from './tool.resource.js';

@Feature({
  services: [
    { provide: Toolbox, useClass: ProjectToolbox },
    BuiltinTools,
    CustomerWords,
    KnowledgeTool,
    ToolChecks,
    ToolTester,
    Withdrawals,
  ],
  controllers: [resourceController(TOOLS), ToolboxController, ToolTestController],
})
export class ToolsModule {
  constructor(
    configuration: Configuration,
    resources: Resources,
    toolbox: Toolbox,
    checks: ToolChecks,
    builtins: BuiltinTools,
    withdrawals: Withdrawals,
  ) {
    builtins.register(withdrawals.tool);
    configuration.onChange(TOOLS, (change) => checks.checkTool(change));
    configuration.onChange(TOOLS, wakeWaitingCalls);
    configuration.onChange(TOOLS, assumeCredentialsFixed);
    configuration.onChange(AGENTS, (change) => checks.checkAgent(change));
    resources.onShow(AGENTS, (project, slug, agent) => ({ hints: hintsFor(toolbox, project, slug, agent) }));
    resources.onShow(TOOLS, (project, slug, { type }) => {
      const ruled = type === 'builtin' && toolbox.find(project, slug);
      if (!ruled) return {};
      const { title, description, effect } = ruled.tool;
      return { title, description, effect, policy: ruled.policy };
    });
  }
}
