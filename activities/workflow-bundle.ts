import { fileURLToPath } from 'node:url';

/** Written by the build, so that a worker starts without running a bundler. */
export const WORKFLOW_BUNDLE_PATH = fileURLToPath(new URL('../workflow-bundle.cjs', import.meta.url));
