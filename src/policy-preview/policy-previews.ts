import { Injectable } from '@nestjs/common';
import mergePatch from 'json-merge-patch';
import type { Caller } from '../access/caller.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Customers } from '../customers/customers.js';
import type { Execution } from '../executions/execution.entity.js';
import type { Ruled } from '../executions/gate.js';
import { Toolbox } from '../executions/toolbox.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { refuseBackwards } from '../platform/http/period.js';
import { Problem } from '../platform/http/problem.js';
import { parseOrRefuse } from '../platform/http/validation.js';
import { policyErrors, refuseAny } from '../tools/tool-checks.js';
import { TOOLS } from '../tools/tool.resource.js';
import type { Preview, PreviewRequest } from './policy-preview.schema.js';
import { Replay, type PastCall, type PastExecution } from './replay.js';
import { Tally } from './tally.js';

/** Small enough that the process answers other requests between batches. */
const BATCH = 500;

/** What a policy would have made of a tool's past calls. It only reads. */
@Injectable()
export class PolicyPreviews {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly customers: Customers,
    private readonly toolbox: Toolbox,
  ) {}

  async preview({ project }: Caller, slug: string, request: PreviewRequest): Promise<Preview> {
    const ruled = this.withPolicy(project, slug, request.policy);
    const newest = await this.newestIds(project, slug, request);
    const ids = newest.slice(0, request.limit).reverse();

    const replay = new Replay(project, ruled);
    const tally = new Tally();
    for (let at = 0; at < ids.length; at += BATCH) {
      for (const call of await this.load(ids.slice(at, at + BATCH))) tally.add(call, replay.rule(call));
    }
    return { policy: ruled.policy, truncated: newest.length > ids.length, ...tally.summary() };
  }

  /** The tool as it would be after `PATCH {policy}`, and refused for the same mistakes. */
  private withPolicy(project: ProjectConfig, slug: string, policy: object): Ruled {
    const definition = project.get(TOOLS, slug);
    if (!definition) throw Problem.notFound('tool');
    const proposed = parseOrRefuse(TOOLS.schema, mergePatch.apply(structuredClone(definition), { policy }));
    const config = project.with(TOOLS, slug, proposed);
    const ruled = this.toolbox.find(config, slug);
    if (!ruled) throw Problem.notFound('tool');
    refuseAny(policyErrors(config, ruled));
    return ruled;
  }

  /** One more than `limit`, to tell whether any were left out. */
  private async newestIds(
    project: ProjectConfig,
    tool: string,
    { from, to, limit }: PreviewRequest,
  ): Promise<string[]> {
    refuseBackwards({ from, to });
    const rows = await this.db.rows<{ id: string }>`
      SELECT id FROM executions
      WHERE project_id = ${project.id} AND tool = ${tool}
        AND created_at >= ${from ?? '-infinity'} AND created_at < ${to ?? 'infinity'}
        AND NOT EXISTS (SELECT FROM conversations c WHERE c.id = conversation_id AND c.simulated)
      ORDER BY id DESC LIMIT ${limit + 1}`;
    return rows.map(({ id }) => id);
  }

  private async load(ids: string[]): Promise<PastCall[]> {
    const rows = await this.db.rows<PastExecution & Pick<Execution, 'customer_id' | 'request'>>`
      SELECT id, conversation_id, customer_id, status, decision, error, request, created_at, started_at, finished_at,
        (SELECT channel FROM conversations WHERE id = conversation_id)
      FROM executions WHERE id = ANY (${ids}) ORDER BY id`;
    return this.customers.join(this.db, rows, (row, customer) => ({
      ...row,
      request: this.cipher.open(row.request),
      customer,
    }));
  }
}
