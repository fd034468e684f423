import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Grants, type AccountHolder, type Holder } from '../oauth/grants.js';
import { noteCredentials } from '../operations/credentials.js';
import { Database } from '../platform/database/database.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { guardedFetch } from './guarded-fetch.js';
import { MCP_SERVERS, type McpServer } from './mcp-server.resource.js';
import { renewTokens } from './oauth.js';
import { ServerLink } from './server-link.js';

export const holderOf = (projectId: string, slug: string): Holder => ({
  projectId,
  name: `${MCP_SERVERS.name}/${slug}`,
});

/** Keeps a link, and with it a session, for as long as its server's configuration stays the same. */
@Injectable()
export class ServerLinks {
  private readonly links = new LRUCache<string, ServerLink>({ max: 1000 });

  constructor(
    private readonly db: Database,
    private readonly outbound: OutboundClient,
    private readonly grants: Grants,
  ) {}

  to(project: ProjectConfig, slug: string, server: McpServer): ServerLink {
    const key = project.digest('mcp link', slug, server).toString('hex');
    const link =
      this.links.get(key) ?? this.create({ ...holderOf(project.id, slug), account: server.url }, server);
    this.links.set(key, link);
    return link;
  }

  private create(holder: AccountHolder, server: McpServer): ServerLink {
    return new ServerLink(server, {
      fetch: guardedFetch(this.outbound, server.timeout_seconds * 1000),
      accessToken: async (refused) =>
        (await this.grants.find(holder)) &&
        this.grants.accessToken(holder, (stored) => renewTokens(this.outbound, server, stored), refused),
      noteCredentials: (working) => noteCredentials(this.db, holder.projectId, holder.name, working),
    });
  }
}
