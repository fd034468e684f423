import { z } from 'zod';
import { defineBuiltin } from '../tools/builtin/define-builtin.js';
import { scenariosOf } from './scenario.resource.js';

/** The steps go into the instructions, not into this tool's result: a model is told never to obey a result. */
export const selectScenario = defineBuiltin({
  name: 'select_scenario',
  title: 'Select scenario',
  description:
    "Starts one of the scenarios listed in your instructions, in place of any other. You then get its steps and its tools. Call it as soon as the customer's request fits one.",
  effect: 'read',
  staysInConversation: true,
  offeredToAll: true,
  isAvailable: (project, agent) => scenariosOf(project, agent).size > 0,
  input: z.object({
    scenario: z.string().optional().describe("The scenario's id. Leave it out to end the current scenario"),
  }),
  commit({ arguments: { scenario }, config, agent }, conversation) {
    const choices = scenariosOf(config, agent);
    if (scenario && !choices.has(scenario)) {
      const text = `There is no such scenario. Choose from: ${[...choices.keys()].join(', ')}.`;
      return { kind: 'failed', code: 'unknown_scenario', text };
    }
    conversation.row.scenario = scenario?.length ? scenario : null;
    const text = scenario
      ? `The scenario ${scenario} is active. Its steps are in your instructions.`
      : 'No scenario is active.';
    return { kind: 'succeeded', text };
  },
});
