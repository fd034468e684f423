import { Configuration } from '../configuration/configuration.js';
import { assumeCredentialsFixed } from '../operations/credentials.js';
import { Feature } from '../platform/feature.js';
import { resourceController } from '../projects/resource.controller.js';
import { wakeWaitingCalls } from '../runner/policy-changes.js';
import { TOOLS } from '../tools/tool.resource.js';
import { CATALOGS } from './catalog.js';
import { Catalogs } from './catalogs.js';
import { reportHeldTools } from './held-tools.js';
import { MCP_SERVERS } from './mcp-server.resource.js';
import { McpServers } from './mcp-servers.js';
import { McpSignIns } from './mcp-sign-ins.js';
import { McpTools } from './mcp-tools.js';
import { McpController } from './mcp.controller.js';
import { ServerLinks } from './server-links.js';

@Feature({
  services: [Catalogs, McpServers, McpSignIns, McpTools, ServerLinks],
  controllers: [McpController, resourceController(MCP_SERVERS)],
})
export class McpModule {
  constructor(configuration: Configuration, servers: McpServers) {
    configuration.onChange(MCP_SERVERS, (change) => servers.onChange(change));
    configuration.onChange(MCP_SERVERS, assumeCredentialsFixed);
    configuration.onChange(MCP_SERVERS, reportHeldTools);
    configuration.onChange(TOOLS, reportHeldTools);
    configuration.onChange(CATALOGS, reportHeldTools);
    configuration.onChange(CATALOGS, wakeWaitingCalls);
  }
}
