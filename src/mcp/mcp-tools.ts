import { Injectable } from '@nestjs/common';
import type { ProjectConfig } from '../configuration/project-config.js';
import { argumentFault } from '../executions/arguments.js';
import type { StatedPolicy } from '../executions/policy.js';
import type { Prepared, Refusal, RemoteTool } from '../executions/tool.js';
import { asRefusal } from '../integrations/integration-tool.js';
import type { FieldError } from '../platform/http/problem.js';
import { cut } from '../platform/outbound/answer-text.js';
import type { ToolDefinition } from '../tools/tool.resource.js';
import { entriesOf, standingOf } from './catalog.js';
import { Catalogs } from './catalogs.js';
import { MCP_SERVERS, type McpServer, type McpToolDefinition } from './mcp-server.resource.js';
import { ServerLinks } from './server-links.js';
import { MAX_RESULT, toOutcome } from './tool-result.js';

const HELD: Refusal = {
  code: 'tool_held',
  text: 'Not done: this tool is on hold until the team has looked at it.',
  retryAfterMs: 60_000,
};

/** The `mcp` kind of tool: one tool of one server, as it was accepted. */
@Injectable()
export class McpTools {
  constructor(
    private readonly links: ServerLinks,
    private readonly catalogs: Catalogs,
  ) {}

  /** Undefined once the server is deleted. */
  build(
    project: ProjectConfig,
    name: string,
    definition: McpToolDefinition & { policy: StatedPolicy },
  ): RemoteTool | undefined {
    const { server: slug, tool, effect, policy, title = tool } = definition;
    const server = project.get(MCP_SERVERS, slug);
    if (!server) return undefined;
    const standing = standingOf(project, slug, tool);
    const accepted = entriesOf(project, slug)?.get(tool)?.accepted;
    const described = {
      name,
      title,
      effect,
      description: definition.description ?? (accepted?.description || title),
    };
    if (standing.state !== 'ready') {
      const { code, text } = HELD;
      const run: RemoteTool['run'] = () => Promise.resolve({ kind: 'failed', code, text });
      return { ...described, inputSchema: { type: 'object' }, unavailable: HELD, run };
    }

    const { offered, checked } = standing;
    const mayWait = effect === 'write' || policy.require_approval || policy.auto_approve_when?.length;
    return {
      ...described,
      inputSchema: offered,
      argumentFault: (args) => argumentFault(checked, args),
      // The same arguments may mean something else under another schema.
      destination: () => [server.url, tool, accepted?.input_schema],
      prepare: mayWait ? () => this.lookAgain(project, server, definition) : undefined,
      run: async (call) => {
        const link = this.links.to(project, slug, server);
        const reached = await link.callTool(effect, tool, call.arguments, checked);
        if (reached.kind !== 'succeeded') return { ...reached, text: cut(reached.text, MAX_RESULT) };
        return toOutcome(reached.value, (text) => link.hideSecrets(text));
      },
    };
  }

  /** It asks no server. A tool that is already saved can always be edited, if only to switch it off. */
  check(
    project: ProjectConfig,
    { server, tool }: McpToolDefinition,
    previous: ToolDefinition | undefined,
  ): FieldError[] {
    if (!project.get(MCP_SERVERS, server))
      return [{ field: 'server', message: `there is no MCP server "${server}"` }];
    if (previous?.type === 'mcp' && previous.server === server && previous.tool === tool) return [];
    const standing = standingOf(project, server, tool);
    const isMistake = standing.state === 'missing' || standing.state === 'unusable';
    return isMistake ? [{ field: 'tool', message: `cannot be used. ${standing.reason}` }] : [];
  }

  /** The gate prepares a call again just before sending it, so this catches a change that no check has seen yet. */
  private async lookAgain(
    project: ProjectConfig,
    server: McpServer,
    { server: slug, tool, title = tool }: McpToolDefinition,
  ): Promise<Prepared | Refusal> {
    const refreshed = await this.catalogs.refresh(project, slug, server);
    if (refreshed.kind !== 'succeeded')
      return asRefusal({ ...refreshed, text: cut(refreshed.text, MAX_RESULT) });
    return standingOf(refreshed.value, slug, tool).state === 'ready'
      ? { summary: `${title}, on ${slug}` }
      : HELD;
  }
}
