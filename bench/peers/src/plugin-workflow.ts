import { Agent } from '@openai/agents-core';
import {
  activityAsTool,
  TemporalOpenAIRunner,
  WorkflowSafeMemorySession,
} from '@temporalio/openai-agents/workflow';
import { condition, setHandler, defineUpdate } from '@temporalio/workflow';
import setup from 'bench-agents';

/** One workflow a conversation, and one update a turn, whose result is the reply. */
export async function chat(slug: string): Promise<void> {
  const definition = setup.agents.find((agent) => agent.slug === slug);
  const agent = new Agent({
    name: slug,
    model: 'mock',
    instructions: definition?.instructions,
    tools: definition?.tools.map((tool) => activityAsTool(tool, { strict: false })),
  });
  const runner = new TemporalOpenAIRunner();
  const session = new WorkflowSafeMemorySession();

  setHandler(defineUpdate<string, [string]>('say'), async (text) => {
    const result = await runner.run(agent, text, {
      session,
      maxTurns: 25,
      runConfig: { tracingDisabled: true },
    });
    return result.finalOutput ?? '';
  });
  await condition(() => false);
}
