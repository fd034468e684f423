import { join } from 'node:path';
import { OpenAIProvider } from '@openai/agents-openai';
import { activityInfo } from '@temporalio/activity';
import { Client, Connection, WithStartWorkflowOperation } from '@temporalio/client';
import { OpenAIAgentsPlugin } from '@temporalio/openai-agents';
import { bundleWorkflowCode, NativeConnection, Worker } from '@temporalio/worker';
import { callTool, serve, setup, setupFile } from './endpoint.js';

const { temporalAddress: address, taskQueue } = setup;
const plugins = [
  new OpenAIAgentsPlugin({
    modelProvider: new OpenAIProvider({ baseURL: setup.modelUrl, apiKey: 'unused', useResponses: false }),
    modelParams: { startToCloseTimeout: '30s', useLocalActivity: setup.localModelActivities },
  }),
];

const toolActivities = setup.agents
  .flatMap(({ tools }) => tools)
  .map(({ name }) => [
    name,
    (input: unknown) => callTool(String(activityInfo().workflowExecution?.workflowId), name, input),
  ]);

const worker = await Worker.create({
  connection: await NativeConnection.connect({ address }),
  taskQueue,
  plugins,
  activities: Object.fromEntries(toolActivities),
  workflowBundle: await bundleWorkflowCode({
    workflowsPath: join(import.meta.dirname, 'plugin-workflow.js'),
    plugins,
    webpackConfigHook: (config) => ({
      ...config,
      // The Agents SDK has a dynamic import, and a workflow's sandbox cannot load a second file.
      output: { ...config.output, asyncChunks: false },
      resolve: { ...config.resolve, alias: { ...config.resolve?.alias, 'bench-agents': setupFile } },
    }),
  }),
});
const client = new Client({ connection: await Connection.connect({ address }), plugins });

serve(({ agent, conversation: workflowId, first, text }) => {
  if (!first) return client.workflow.getHandle(workflowId).executeUpdate('say', { args: [text] });
  return client.workflow.executeUpdateWithStart('say', {
    args: [text],
    startWorkflowOperation: new WithStartWorkflowOperation('chat', {
      workflowId,
      taskQueue,
      args: [agent],
      workflowIdConflictPolicy: 'FAIL',
    }),
  });
});
await worker.run();
process.exit();
