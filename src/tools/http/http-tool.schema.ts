export { checkHttpTool } from './check-http-tool.js';
export { type HttpToolDefinition, httpToolSchema } from './http-definition.js';
export { hideSecrets, keepSecrets } from './secrets.js';
