import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { bundleWorkflowCode, DefaultLogger } from '@temporalio/worker';
import { WORKFLOW_BUNDLE_PATH } from './workflow-bundle.js';

const { code } = await bundleWorkflowCode({
  workflowsPath: fileURLToPath(new URL('../workflows/conversation.js', import.meta.url)),
  // These keep no state of their own, so every run can share one copy instead of loading its own.
  preloadModules: ['@temporalio/common', '@temporalio/workflow'],
  logger: new DefaultLogger('ERROR'),
});
await writeFile(WORKFLOW_BUNDLE_PATH, code);
