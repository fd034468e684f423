import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Configuration, type Change } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Grants } from '../oauth/grants.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { log } from '../platform/log.js';
import { HIDDEN } from '../platform/outbound/hide-secrets.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { Settings } from '../platform/settings.js';
import { checkHeaders } from '../tools/http/check-http-tool.js';
import { entriesOf } from './catalog.js';
import { Catalogs } from './catalogs.js';
import { toolsOn } from './held-tools.js';
import { MCP_SERVERS, secretsByField, type McpServer } from './mcp-server.resource.js';
import { holderOf } from './server-links.js';

const PROTOCOL_HEADERS = [
  'content-type',
  'accept',
  'mcp-session-id',
  'mcp-protocol-version',
  'last-event-id',
];
const SAVE_WAITS_MS = 3000;
const UNDISCOVERED_RETRY_SECONDS = 60;
const CHECKS_AT_ONCE = 10;

export function requireServer(project: ProjectConfig, slug: string): McpServer {
  const server = project.get(MCP_SERVERS, slug);
  if (!server) throw Problem.notFound('MCP server');
  return server;
}

/** What happens when a server is saved, and from time to time after that. */
@Injectable()
export class McpServers {
  constructor(
    private readonly settings: Settings,
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly outbound: OutboundClient,
    private readonly grants: Grants,
    private readonly catalogs: Catalogs,
  ) {}

  /** The server is first asked after the commit, so a save never depends on its answer. */
  async onChange({ tx, projectId, config, slug, value, previous, force }: Change<McpServer>): Promise<void> {
    if (value) this.refuseMistakes(value);
    else if (!force) refuseIfInUse(config, slug);

    const keepsTokens =
      value?.url === previous?.url && value?.oauth?.client_id === previous?.oauth?.client_id;
    if (!keepsTokens) await this.grants.forget(tx, holderOf(projectId, slug));
    await tx.run`
      INSERT INTO mcp_checks VALUES (${projectId}, ${slug}, now() + make_interval(secs => ${this.retrySeconds}))
      ON CONFLICT (project_id, server) DO UPDATE SET due_at = excluded.due_at`;
    tx.afterCommit(() =>
      Promise.race([this.check(projectId, slug), sleep(SAVE_WAITS_MS, undefined, { ref: false })]),
    );
  }

  /** Resolves to true when more may be due. Moving the time first keeps other workers away. */
  async checkDue(): Promise<boolean> {
    const due = await this.db.rows<{ project_id: string; server: string }>`
      UPDATE mcp_checks SET due_at = now() + make_interval(secs => ${this.settings.env.COUNTERSIGN_MCP_CHECK_SECONDS})
      WHERE (project_id, server) IN (
        SELECT project_id, server FROM mcp_checks WHERE due_at <= now()
        ORDER BY due_at LIMIT ${CHECKS_AT_ONCE} FOR UPDATE SKIP LOCKED)
      RETURNING project_id, server`;
    await Promise.all(due.map(({ project_id, server }) => this.check(project_id, server)));
    return due.length === CHECKS_AT_ONCE;
  }

  private get retrySeconds(): number {
    return Math.min(UNDISCOVERED_RETRY_SECONDS, this.settings.env.COUNTERSIGN_MCP_CHECK_SECONDS);
  }

  private async check(projectId: string, slug: string): Promise<void> {
    try {
      const project = await this.configuration.current(this.db, projectId);
      const server = project.get(MCP_SERVERS, slug);
      if (!server) {
        await this.forget(projectId, slug);
        return;
      }
      const refreshed = await this.catalogs.refresh(project, slug, server);
      if (refreshed.kind === 'succeeded') return;
      log.warn(
        { project_id: projectId, server: slug, code: refreshed.code },
        'an MCP server did not list its tools',
      );
      if (!entriesOf(project, slug))
        await this.db.run`
          UPDATE mcp_checks SET due_at = now() + make_interval(secs => ${this.retrySeconds})
          WHERE project_id = ${projectId} AND server = ${slug}`;
    } catch (error) {
      log.warn({ error, project_id: projectId, server: slug }, 'could not check an MCP server');
    }
  }

  private async forget(projectId: string, slug: string): Promise<void> {
    await this.catalogs.dropIfOrphaned(projectId, slug);
    await this.db.transaction(async (tx) => {
      const config = await this.configuration.lock(tx, projectId);
      if (!config.get(MCP_SERVERS, slug))
        await tx.run`DELETE FROM mcp_checks WHERE project_id = ${projectId} AND server = ${slug}`;
    });
  }

  private refuseMistakes(server: McpServer): void {
    const refusal = this.outbound.checkUrl(server.url);
    const { client_id, client_secret } = server.oauth ?? {};
    const errors = [
      ...(refusal ? [{ field: 'url', message: refusal }] : []),
      ...checkHeaders('headers', server.headers, PROTOCOL_HEADERS),
      ...(client_secret && !client_id
        ? [{ field: 'oauth.client_id', message: 'is required with a secret' }]
        : []),
      ...[...secretsByField(server)].flatMap(([field, value]) =>
        value === HIDDEN
          ? { field, message: 'must be given in full, since it is new or the URL changed' }
          : [],
      ),
    ];
    if (errors.length > 0) throw Problem.invalid(...errors);
  }
}

function refuseIfInUse(config: ProjectConfig, slug: string): void {
  const tools = toolsOn(config, slug).map((tool) => tool.slug);
  if (tools.length > 0)
    throw Problem.conflict(
      'server_in_use',
      `These tools use it: ${tools.join(', ')}. Delete them, or add ?force=true.`,
      { tools },
    );
}
