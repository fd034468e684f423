import { Configuration } from '../configuration/configuration.js';
import { Toolbox } from '../executions/toolbox.js';
import { Feature } from '../platform/feature.js';
import { resourceController } from '../projects/resource.controller.js';
import { refuseAny } from '../tools/tool-checks.js';
import { CaptureController } from './capture/capture.controller.js';
import { Captures } from './capture/captures.js';
import { ModelRoles } from './model-roles.js';
import { Recordings } from './recordings.js';
import { brokenReferences } from './references.js';
import { RunStore } from './run-store.js';
import { SimulationRunsController } from './simulation-runs.controller.js';
import { SIMULATIONS } from './simulation.resource.js';
import { Stage } from './stage.js';
import { Suites } from './suites.js';
import { Trials } from './trials.js';

@Feature({
  services: [Captures, ModelRoles, Recordings, RunStore, Stage, Suites, Trials],
  controllers: [resourceController(SIMULATIONS), SimulationRunsController, CaptureController],
})
export class SimulationsModule {
  constructor(configuration: Configuration, toolbox: Toolbox) {
    configuration.onChange(SIMULATIONS, ({ config, value }) =>
      refuseAny(value ? brokenReferences(toolbox, config, value) : []),
    );
  }
}
