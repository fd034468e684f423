import { Body, Controller, Get, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, Who, type Caller, type CallerRequest } from '../access/caller.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { SignIns, signInSchema, type SignInView } from '../oauth/sign-ins.js';
import { limitSchema, pageOf, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { Returns, SlugParam } from '../platform/http/validation.js';
import { entriesOf, type Entry } from './catalog.js';
import { Catalogs } from './catalogs.js';
import { MCP_SERVERS, toolNameSchema } from './mcp-server.resource.js';
import { requireServer } from './mcp-servers.js';
import { McpSignIns } from './mcp-sign-ins.js';
import { toolPage, toolView, toolViewSchema, type ToolView } from './tool-views.js';

const listQuery = z.strictObject({ limit: limitSchema, cursor: z.string().optional() });
type ListQuery = z.output<typeof listQuery>;

const acceptanceSchema = z.strictObject({ tool: toolNameSchema, fingerprint: z.string() });
type Acceptance = z.output<typeof acceptanceSchema>;

@Controller(`v1/${MCP_SERVERS.name}/:slug`)
@ApiTags(MCP_SERVERS.name)
export class McpController {
  constructor(
    private readonly catalogs: Catalogs,
    private readonly mcpSignIns: McpSignIns,
    private readonly signIns: SignIns,
  ) {}

  @Get('tools')
  @Allow('manager')
  @Returns(pageOf(toolViewSchema))
  async tools(
    @Who() { project }: Caller,
    @SlugParam() slug: string,
    @Query({ schema: listQuery }) query: ListQuery,
  ): Promise<Page<ToolView>> {
    return toolPage(entriesOf(project, slug) ? project : await this.refreshed(project, slug), slug, query);
  }

  @Post('refresh')
  @Allow()
  @Returns(pageOf(toolViewSchema))
  async refresh(
    @Who() { project }: Caller,
    @SlugParam() slug: string,
    @Query({ schema: listQuery }) query: ListQuery,
  ): Promise<Page<ToolView>> {
    return toolPage(await this.refreshed(project, slug), slug, query);
  }

  @Post('accept')
  @Allow()
  @Returns(toolViewSchema)
  async accept(
    @Who() caller: Caller,
    @SlugParam() slug: string,
    @Body({ schema: acceptanceSchema }) { tool, fingerprint }: Acceptance,
  ): Promise<ToolView> {
    const project = await this.catalogs.accept(caller, slug, tool, fingerprint);
    return toolView(project, slug, entriesOf(project, slug)?.get(tool) as Entry);
  }

  @Post('sign-in')
  @Allow()
  @Returns(signInSchema)
  signIn(
    @Who() caller: Caller,
    @SlugParam() slug: string,
    @Req() request: CallerRequest,
  ): Promise<SignInView> {
    return this.mcpSignIns.begin(caller, slug, this.signIns.redirectUri(request));
  }

  private async refreshed(project: ProjectConfig, slug: string): Promise<ProjectConfig> {
    const refreshed = await this.catalogs.refresh(project, slug, requireServer(project, slug));
    if (refreshed.kind !== 'succeeded') throw new Problem(502, refreshed.code, refreshed.text);
    return refreshed.value;
  }
}
