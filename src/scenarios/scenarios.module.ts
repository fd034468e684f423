import { Configuration } from '../configuration/configuration.js';
import { Toolbox } from '../executions/toolbox.js';
import { Feature } from '../platform/feature.js';
import { resourceController } from '../projects/resource.controller.js';
import { Resources } from '../projects/resources.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { TOOLS } from '../tools/tool.resource.js';
import { ScenarioBatches } from './scenario-batches.js';
import { ScenarioChecks } from './scenario-checks.js';
import { SCENARIOS } from './scenario.resource.js';
import { ScenarioBatchesController } from './scenarios.controller.js';
import { selectScenario } from './select-scenario.js';
import { stepsOf } from './steps.js';

@Feature({
  services: [ScenarioBatches, ScenarioChecks],
  controllers: [ScenarioBatchesController, resourceController(SCENARIOS)],
})
export class ScenariosModule {
  constructor(
    configuration: Configuration,
    resources: Resources,
    toolbox: Toolbox,
    builtins: BuiltinTools,
    checks: ScenarioChecks,
  ) {
    builtins.register(selectScenario);
    configuration.onChange(SCENARIOS, (change) => checks.checkScenario(change));
    configuration.onChange(SCENARIOS, (change) => checks.checkReleasedTools(change));
    configuration.onChange(TOOLS, (change) => checks.checkTool(change));
    resources.onShow(SCENARIOS, (project, _slug, scenario) => ({
      tools: stepsOf(toolbox, project, scenario).tools,
    }));
  }
}
