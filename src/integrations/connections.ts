import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Change } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Grants } from '../oauth/grants.js';
import { closeBrokenCredentials, noteCredentials } from '../operations/credentials.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { parseOrRefuse } from '../platform/http/validation.js';
import { HIDDEN } from '../platform/outbound/hide-secrets.js';
import { OutboundClient } from '../platform/outbound/outbound-client.js';
import { CONNECTIONS, connectorOf, isSameAccount, type Connection } from './connection.resource.js';
import { accountOf } from './integration-tool.js';
import { callVendor, type WatchedLink } from './vendor-call.js';

export const checkSchema = z.object({
  ok: z.boolean(),
  code: z.string().optional(),
  detail: z.string().optional(),
});
export type CheckView = z.output<typeof checkSchema>;

const nameOf = (slug: string): string => `${CONNECTIONS.name}/${slug}`;

@Injectable()
export class Connections {
  constructor(
    private readonly db: Database,
    private readonly outbound: OutboundClient,
    private readonly grants: Grants,
  ) {}

  /** The way to a connection's vendor, for `callVendor`. */
  link(project: ProjectConfig, slug: string): WatchedLink | undefined {
    const connection = project.get(CONNECTIONS, slug);
    if (!connection) return undefined;
    const connector = connectorOf(connection);
    return project.derive(connection, () => {
      const target = {
        connector,
        credentials: connector.credentials.parse(connection.credentials),
        baseUrl: connection.base_url,
      };
      const holder = { projectId: project.id, name: nameOf(slug), account: accountOf(target) };
      return {
        ...target,
        outbound: this.outbound,
        accessToken: (renew, refused) => this.grants.accessToken(holder, renew, refused),
        noteCredentials: (working) => noteCredentials(this.db, project.id, nameOf(slug), working),
      };
    });
  }

  require(project: ProjectConfig, slug: string): WatchedLink {
    const link = this.link(project, slug);
    if (!link) throw Problem.notFound('connection');
    return link;
  }

  async check(project: ProjectConfig, slug: string): Promise<CheckView> {
    const link = this.require(project, slug);
    const called = await callVendor(link, 'read', (api) => link.connector.check(api));
    return called.kind === 'succeeded' ? { ok: true } : { ok: false, code: called.code, detail: called.text };
  }

  async onChange({ tx, projectId, slug, value, previous }: Change<Connection>): Promise<void> {
    if (value) this.refuseMistakes(value);
    // Tokens belong to one account, and a refresh token that is given anew replaces the one that descends from the old.
    const keepsTokens =
      value &&
      previous &&
      isSameAccount(value, previous) &&
      value.credentials.refresh_token === previous.credentials.refresh_token;
    if (!keepsTokens) await this.grants.forget(tx, { projectId, name: nameOf(slug) });
    await closeBrokenCredentials(tx, projectId, nameOf(slug));
  }

  private refuseMistakes(connection: Connection): void {
    const connector = connectorOf(connection);
    const [hidden] = Object.entries(connection.credentials).find(([, value]) => value === HIDDEN) ?? [];
    if (hidden)
      throw Problem.invalid({
        field: `credentials.${hidden}`,
        message: 'must be given again, since the account or its address changed',
      });

    const { credentials } = parseOrRefuse(z.object({ credentials: connector.credentials }), connection);
    const message = this.outbound.checkUrl(connection.base_url ?? connector.baseUrl(credentials));
    if (message) throw Problem.invalid({ field: connection.base_url ? 'base_url' : 'credentials', message });
  }
}
