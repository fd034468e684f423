import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { audit, SYSTEM_ACTOR } from '../audit/audit-trail.js';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { CATALOGS, entriesOf, fingerprintOf, mergeListing, type Catalog } from './catalog.js';
import { toolsOn } from './held-tools.js';
import { MCP_SERVERS, type McpServer } from './mcp-server.resource.js';
import type { Reached } from './server-link.js';
import { ServerLinks } from './server-links.js';

/** Every change to a catalog. Each gives the project's configuration as it is afterwards. */
@Injectable()
export class Catalogs {
  constructor(
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly links: ServerLinks,
  ) {}

  async refresh(project: ProjectConfig, slug: string, server: McpServer): Promise<Reached<ProjectConfig>> {
    const listed = await this.links.to(project, slug, server).listTools();
    if (listed.kind !== 'succeeded') return listed;
    const value = await this.revise(project.id, slug, (config, known) => {
      if (config.get(MCP_SERVERS, slug)?.url !== server.url) return known;
      const inUse = new Set(toolsOn(config, slug).map(({ tool }) => tool));
      return { url: server.url, tools: mergeListing(known?.tools ?? [], listed.value, inUse) };
    });
    return { kind: 'succeeded', value };
  }

  /** While tools still name a deleted server, what was accepted is kept for its return. */
  dropIfOrphaned(projectId: string, slug: string): Promise<ProjectConfig> {
    return this.revise(projectId, slug, (config, known) =>
      config.get(MCP_SERVERS, slug) || toolsOn(config, slug).length > 0 ? known : undefined,
    );
  }

  accept(
    { project, keyId: actor }: Caller,
    slug: string,
    name: string,
    fingerprint: string,
  ): Promise<ProjectConfig> {
    return this.db.transaction(async (tx) => {
      const config = await this.configuration.lock(tx, project.id);
      const entry = entriesOf(config, slug)?.get(name);
      if (!entry) throw Problem.notFound('tool');
      const { changed } = entry;
      if (!changed) throw Problem.conflict('not_held', 'This tool has no change to accept.');
      if (fingerprintOf(changed) !== fingerprint)
        throw Problem.conflict(
          'changed_again',
          'That is not what the server lists now. Look at the tool again.',
        );

      const tools = toolsOn(config, slug).flatMap((each) => (each.tool === name ? each.slug : []));
      const details = { tools, from: fingerprintOf(entry.accepted), to: fingerprint };
      audit(tx, project.id, { actor, action: 'mcp_tool.accepted', subject: slug, details });
      const edit = { projectId: project.id, actor, kind: CATALOGS, slug };
      return this.configuration.apply(
        tx,
        config,
        edit,
        (known) =>
          known && {
            ...known,
            tools: known.tools.map((each) => (each === entry ? { name, accepted: changed } : each)),
          },
      );
    });
  }

  /** Most refreshes find nothing new, and those take no lock. */
  private async revise(
    projectId: string,
    slug: string,
    revise: (config: ProjectConfig, known: Catalog | undefined) => Catalog | undefined,
  ): Promise<ProjectConfig> {
    const current = await this.configuration.current(this.db, projectId);
    const known = current.get(CATALOGS, slug);
    if (isDeepStrictEqual(revise(current, known), known)) return current;
    return this.db.transaction(async (tx) => {
      const config = await this.configuration.lock(tx, projectId);
      const edit = { projectId, actor: SYSTEM_ACTOR, kind: CATALOGS, slug };
      return this.configuration.apply(tx, config, edit, (previous) => revise(config, previous));
    });
  }
}
